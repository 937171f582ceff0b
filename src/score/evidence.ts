import type { Place } from '../read/paper.js';
import type { WordingModel } from './model/wording-model.js';
import type { Evidence } from './ranking.js';
import type { Candidate } from './text/candidates.js';
import type { Context } from './text/contexts.js';

const MAX_QUOTES = 3;
const MAX_QUOTE_LENGTH = 600;
const CONTEXTS_CONSIDERED = 40;

const PLACE_NAMES: Readonly<Partial<Record<Place, string>>> = {
  abstract: 'Abstract',
  caption: 'Caption',
  table: 'Table',
  footnote: 'Footnote',
};

/** The sentences citing an entry that sound most like those that cite a source. */
export function quoteEvidence({ contexts, survey: { paper } }: Candidate, wording: WordingModel): Evidence[] {
  const merit = (context: Context): number =>
    wording.score([context]) +
    Number(context.cues.has('inspired') || context.cues.has('builds')) -
    3 * Number(context.place === 'table');
  return [...new Map(contexts.slice(0, CONTEXTS_CONSIDERED).map((context) => [context.sentence, context])).values()]
    .map((context) => ({ context, merit: contexts.length > 1 ? merit(context) : 0 }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, MAX_QUOTES)
    .map(({ context }) => ({
      section: PLACE_NAMES[context.place] ?? paper.sections[context.section].heading,
      text: excerpt(paper.sentences[context.sentence].text, context.start),
    }));
}

function excerpt(text: string, marker: number): string {
  const start = Math.max(0, Math.min(marker - MAX_QUOTE_LENGTH / 2, text.length - MAX_QUOTE_LENGTH));
  const end = start + MAX_QUOTE_LENGTH;
  const whole = text.slice(start, end).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${whole}${end < text.length ? '…' : ''}`;
}
