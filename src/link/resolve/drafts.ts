import { createHash } from 'node:crypto';
import type { Description } from '../../read/paper.js';
import type { Work } from '../change.js';
import { type Found, findExact } from './find-work.js';
import { authorKey } from './names.js';
import { exactKeys, type Profile } from './profile.js';
import type { WorkIndex } from './work-index.js';

type Dated = Description & { readonly yearEstimated?: boolean };

const NAMESAKES_COMPARED = 8;

/** The works that one paper creates or adds to, held apart from the index until its change is applied. */
export class Drafts {
  private readonly works = new Map<number, Work>();
  private readonly createdByKey = new Map<string, number[]>();
  private readonly createdIds = new Set<string>();

  constructor(private readonly index: WorkIndex) {}

  get created(): Work[] {
    return [...this.works.values()].filter(({ node }) => node >= this.index.size);
  }

  get updated(): Work[] {
    return [...this.works.values()].filter(({ node }) => node < this.index.size);
  }

  /**
   * Makes a work for something that the index doesn't know, unless this paper already has. Its id follows from its
   * title, first author and year. With no title, or when a namesake has that id, it follows from `occurrence` too.
   */
  create(description: Dated, profile: Profile, occurrence: string): Found {
    const keys = exactKeys(profile);
    const siblings = keys.flatMap((key) => this.createdByKey.get(key)?.slice(-NAMESAKES_COMPARED) ?? []);
    const sibling = findExact(
      profile,
      [...new Set(siblings)].map((node) => this.works.get(node) as Work),
    );
    if (sibling) return sibling;

    const match = profile.title || profile.doi || profile.arxiv ? 'new' : 'none';
    const identity = `${profile.title}|${profile.families[0] ?? ''}|${profile.year ?? ''}`;
    let id = idOf(identity);
    if (!profile.title || this.createdIds.has(id) || this.index.byId(id)) {
      id = idOf(`${identity}|${occurrence}`);
      const fromEarlierVersion = this.index.byId(id);
      if (fromEarlierVersion) return { work: fromEarlierVersion, match };
    }
    const { title, authors, year, venue, doi, arxiv, yearEstimated } = description;
    const node = this.index.size + this.createdIds.size;
    const work = { node, id, title, authors, year, yearEstimated: yearEstimated || undefined, venue, doi, arxiv };
    this.works.set(node, work);
    this.createdIds.add(id);
    for (const key of keys)
      this.createdByKey.set(key, [...(this.createdByKey.get(key)?.slice(-NAMESAKES_COMPARED) ?? []), node]);
    return { work, match };
  }

  /** Fills in what a known work lacks. `overrules` lets a paper's new version correct its title, year and ids. */
  enrich(known: Work, description: Dated, overrules = false): void {
    const work = this.works.get(known.node) ?? known;
    const [first, second] = overrules ? [description, work] : [work, description];
    const dated =
      [first, second].find(({ year, yearEstimated }) => year !== undefined && !yearEstimated) ??
      (first.year === undefined ? second : first);
    const enriched: Work = {
      node: work.node,
      id: work.id,
      title: first.title ?? second.title,
      authors: work.authors.length === 0 ? description.authors : withInstitutions(work, description),
      year: dated.year,
      yearEstimated: dated.yearEstimated || undefined,
      venue: work.venue ?? description.venue,
      doi: first.doi ?? second.doi,
      arxiv: first.arxiv ?? second.arxiv,
    };
    const fields = ['title', 'year', 'yearEstimated', 'venue', 'doi', 'arxiv'] as const;
    const gainedAuthors = enriched.authors.some((author, index) => author !== work.authors[index]);
    if (gainedAuthors || fields.some((field) => enriched[field] !== work[field])) this.works.set(work.node, enriched);
  }
}

function withInstitutions(work: Work, { authors }: Description): Work['authors'] {
  const affiliated = new Map(
    authors
      .filter(({ institutions }) => institutions?.length)
      .map((author) => [authorKey(author), author.institutions]),
  );
  if (affiliated.size === 0) return work.authors;
  return work.authors.map((author) => {
    const institutions = affiliated.get(authorKey(author));
    return institutions ? { ...author, institutions } : author;
  });
}

function idOf(identity: string): string {
  return `w${createHash('sha256').update(identity).digest('hex').slice(0, 19)}`;
}
