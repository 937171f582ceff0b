import type { CitedName, WorkFacts } from '../score/catalogue.js';
import type { Label } from './graph.js';
import { titleWords } from './text.js';

export const AUTHORS_DESCRIBED = 3;

/** A catalogue's count of this size stands as it is: recounting would walk a large part of the graph. */
const SETTLED_COUNT = 10_000;
const CANDIDATES = 200;

/** With its count in the catalogues, if they give one. */
export type NameRow = readonly [id: string, name: string, listed: number | null];

export interface WorkRow {
  readonly id: string;
  readonly title: string | null;
  readonly abstract: string | null;
  readonly year: number | null;
  readonly listed: number | null;
  readonly venue: NameRow | null;
  /** The first few. The institution is the one on the work's record, or else the author's only one. */
  readonly authors: readonly (readonly [author: NameRow, institution: NameRow | null])[];
}

/** The queries behind a store's `Catalogue`. */
export interface CatalogueReads {
  works(ids: readonly string[]): Promise<WorkRow[]>;
  /** How often traced papers cite each one's works. An institution's are those of authors who have no other. */
  countCitations(label: Label, ids: readonly string[]): Promise<Map<string, number>>;
  /** Works with an abstract whose titles have some of these words, the likeliest first. */
  matchTitles(words: readonly string[], limit: number): Promise<[id: string, title: string][]>;
}

/** A catalogue already counts most traced papers' citations, so each count is the larger of the two, not their sum. */
export async function describeWorks(reads: CatalogueReads, ids: readonly string[]): Promise<Map<string, WorkFacts>> {
  const works = ids.length > 0 ? await reads.works([...new Set(ids)]) : [];
  const bylines = works.flatMap(({ authors }) => authors);
  const own = ({ id, listed }: WorkRow): NameRow => [id, '', listed];

  async function counter(label: Label, rows: readonly (NameRow | null)[]): Promise<(row: NameRow) => CitedName> {
    const unsettled = new Set(rows.flatMap((row) => (row && (row[2] ?? 0) < SETTLED_COUNT ? [row[0]] : [])));
    const traced = unsettled.size > 0 ? await reads.countCitations(label, [...unsettled]) : undefined;
    return ([id, name, listed]) => ({ name, citations: Math.max(listed ?? 0, traced?.get(id) ?? 0) });
  }
  const [citedWork, citedVenue, citedAuthor, citedInstitution] = await Promise.all([
    counter('Paper', works.map(own)),
    counter(
      'Venue',
      works.map(({ venue }) => venue),
    ),
    counter(
      'Author',
      bylines.map(([author]) => author),
    ),
    counter(
      'Institution',
      bylines.map(([, institution]) => institution),
    ),
  ]);

  const factsOf = (work: WorkRow): WorkFacts => ({
    id: work.id,
    ...(work.title !== null && { title: work.title }),
    ...(work.abstract !== null && { abstract: work.abstract }),
    ...(work.year !== null && { year: work.year }),
    citations: citedWork(own(work)).citations,
    ...(work.venue && { venue: citedVenue(work.venue) }),
    authors: work.authors.map(([author, institution]) => ({
      ...citedAuthor(author),
      ...(institution && { institution: citedInstitution(institution) }),
    })),
  });
  return new Map(works.map((work) => [work.id, factsOf(work)]));
}

/** Each store's own index proposes candidates, and they are put in one order here. */
export async function findSimilarWorks(reads: CatalogueReads, title: string, limit: number): Promise<WorkFacts[]> {
  const words = titleWords(title);
  if (words.length === 0 || limit < 1) return [];
  const ids = (await reads.matchTitles(words, Math.max(CANDIDATES, Math.floor(limit))))
    .map(([id, other]) => {
      const theirs = titleWords(other);
      return { id, length: theirs.length, shared: theirs.filter((word) => words.includes(word)).length };
    })
    .sort((a, b) => b.shared - a.shared || a.length - b.length || (a.id < b.id ? -1 : 1))
    .slice(0, limit)
    .map(({ id }) => id);
  const facts = await describeWorks(reads, ids);
  return ids.flatMap((id) => facts.get(id) ?? []);
}
