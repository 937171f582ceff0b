import { hash } from 'node:crypto';
import type { Change, Citation, Work } from '../link/change.js';
import { authorKey, fullName, nameKey } from '../link/resolve/names.js';
import { storable } from './text.js';

export interface PaperKey {
  readonly node: number;
  readonly id: string;
}

export interface PaperRow extends PaperKey {
  readonly title: string | null;
  readonly year: number | null;
  readonly yearEstimated: boolean;
  readonly doi: string | null;
  readonly arxiv: string | null;
  /** Author ids, each once, with its first place in the list of authors, from 1. */
  readonly authors: ReadonlyMap<string, number>;
  readonly venue: string | null;
}

/** The latest version of a paper whose text arrived. */
export interface TracedRow extends PaperKey {
  readonly change: number;
  /** Whether a version from before this batch left edges to drop. */
  readonly replaces: boolean;
  readonly citations: readonly Citation[];
}

/** The net effect of a batch of changes on the graph. */
export interface GraphRows {
  readonly created: readonly PaperRow[];
  /** Papers from before this batch. Their edges to authors and venues may exist already. */
  readonly updated: readonly PaperRow[];
  readonly traced: readonly TracedRow[];
  readonly pageranks: Change['pageranks'];
  /** Names by id. One that the store has already keeps its name. */
  readonly authors: ReadonlyMap<string, string>;
  readonly venues: ReadonlyMap<string, string>;
  readonly institutions: ReadonlyMap<string, string>;
  readonly affiliations: readonly (readonly [author: string, institution: string])[];
}

const ID_LENGTH = 16;

export function nameId(kind: string, key: string): string {
  return hash('sha256', `${kind}:${key}`).slice(0, ID_LENGTH);
}

/** Collects the first name seen for each key. */
class Names {
  readonly byId = new Map<string, string>();
  private readonly ids = new Map<string, string>();

  constructor(private readonly kind: string) {}

  idOf(key: string, name: string): string | null {
    if (!key) return null;
    let id = this.ids.get(key);
    if (id === undefined) {
      id = nameId(this.kind, key);
      this.ids.set(key, id);
      this.byId.set(id, storable(name));
    }
    return id;
  }
}

const textOf = (text: string | undefined) => (text === undefined ? null : storable(text));

type WorksOnly = Pick<Change, 'created' | 'updated' | 'pageranks'>;

/** Folds consecutive changes into rows that leave the same graph as applying the changes one by one. */
export function graphRows(changes: readonly (Change | WorksOnly)[]): GraphRows {
  const created = new Map<number, PaperRow>();
  const updated = new Map<number, PaperRow>();
  const traced = new Map<number, TracedRow>();
  const pageranks = new Map<number, Change['pageranks'][number]>();
  const affiliations = new Map<string, [string, string]>();
  const authors = new Names('author');
  const venues = new Names('venue');
  const institutions = new Names('institution');

  function authorsOf(work: Work): Map<string, number> {
    const positions = new Map<string, number>();
    for (const [index, author] of work.authors.entries()) {
      const id = authors.idOf(authorKey(author), fullName(author));
      if (id === null) continue;
      if (!positions.has(id)) positions.set(id, index + 1);
      for (const name of author.institutions ?? []) {
        const institution = institutions.idOf(nameKey(name), name);
        if (institution !== null) affiliations.set(id + institution, [id, institution]);
      }
    }
    return positions;
  }

  const rowOf = (work: Work): PaperRow => ({
    node: work.node,
    id: work.id,
    title: textOf(work.title),
    year: work.year ?? null,
    yearEstimated: work.yearEstimated ?? false,
    doi: textOf(work.doi),
    arxiv: textOf(work.arxiv),
    authors: authorsOf(work),
    venue: work.venue === undefined ? null : venues.idOf(nameKey(work.venue), work.venue),
  });

  for (const change of changes) {
    for (const work of change.created) created.set(work.node, rowOf(work));
    for (const work of change.updated) (created.has(work.node) ? created : updated).set(work.node, rowOf(work));
    for (const pagerank of change.pageranks) pageranks.set(pagerank[0], pagerank);
    if (!('paper' in change)) continue;
    const { node, id } = change.paper;
    const replaces = traced.get(node)?.replaces ?? change.replaces;
    traced.set(node, { node, id, change: change.number, replaces, citations: change.citations });
  }

  return {
    created: [...created.values()],
    updated: [...updated.values()],
    traced: [...traced.values()],
    pageranks: [...pageranks.values()],
    authors: authors.byId,
    venues: venues.byId,
    institutions: institutions.byId,
    affiliations: [...affiliations.values()],
  };
}
