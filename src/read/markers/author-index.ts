import { normalise } from '../../link/resolve/names.js';
import type { DraftEntry } from '../draft.js';
import type { NamedCitation } from './printed-names.js';

/** With more entries than this for one name and year, a marker is taken as ambiguous unread. */
const MOST_NAMESAKES = 20;

interface Candidate {
  readonly entry: number;
  readonly authors: number;
  readonly second: string;
  readonly suffix?: string;
}

/** A bibliography by first author and year. */
export class AuthorIndex {
  private readonly candidates = new Map<string, Candidate[]>();

  constructor(entries: readonly DraftEntry[]) {
    entries.forEach(({ fields: { authors, year }, yearSuffix }, entry) => {
      if (authors.length === 0 || year === undefined) return;
      const key = `${lastWord(authors[0].family)} ${year}`;
      const namesakes = this.candidates.get(key) ?? [];
      namesakes.push({
        entry,
        authors: authors.length,
        second: lastWord(authors[1]?.family ?? ''),
        suffix: yearSuffix,
      });
      this.candidates.set(key, namesakes);
    });
  }

  /** The one entry that fits, if exactly one does. */
  entryOf(citation: NamedCitation): number | undefined {
    for (let skipped = 0; skipped <= citation.doubtful; skipped++) {
      const fitting = this.fitting({ ...citation, names: citation.names.slice(skipped) });
      if (fitting.length > 0) return fitting.length === 1 ? fitting[0].entry : undefined;
    }
    return undefined;
  }

  private fitting({ names, etAl, year, suffix }: NamedCitation): readonly Candidate[] {
    const namesakes = this.candidates.get(`${lastWord(names[0])} ${year}`) ?? [];
    if (namesakes.length > MOST_NAMESAKES) return namesakes;
    const second = names.length > 1 ? lastWord(names[1]) : undefined;
    const possible = namesakes.filter(
      (candidate) =>
        (second === undefined || candidate.second === second) &&
        (!etAl || candidate.authors > 1) &&
        (!suffix || !candidate.suffix || candidate.suffix === suffix),
    );
    const lettered = prefer(possible, (candidate) => !!suffix && candidate.suffix === suffix);
    return prefer(lettered, ({ authors }) => (etAl ? authors > 2 : authors === names.length));
  }
}

function prefer(candidates: readonly Candidate[], isBetter: (candidate: Candidate) => boolean): readonly Candidate[] {
  const better = candidates.filter(isBetter);
  return better.length > 0 ? better : candidates;
}

function lastWord(name: string): string {
  const words = normalise(name);
  return words.slice(words.lastIndexOf(' ') + 1);
}
