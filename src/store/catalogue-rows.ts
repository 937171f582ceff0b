import type { Import, Work } from '../link/change.js';
import { authorKey, nameKey } from '../link/resolve/names.js';
import { type GraphRows, graphRows, nameId, type PaperKey } from './graph-rows.js';
import { storable, titleWords } from './text.js';
import { AUTHORS_DESCRIBED } from './work-facts.js';

export interface ListingRow extends PaperKey {
  /** What the work's count rises by. */
  readonly gained: number;
  /** Given once for a work, with the words that its title is found by. */
  readonly abstract: string | null;
  readonly words: string | null;
  /** The id of an institution, or '', for each of the first authors. Null when there is none. */
  readonly institutions: readonly string[] | null;
}

/** The effect of an import. Its works come first, as any change's do. */
export interface CatalogueRows {
  readonly graph: GraphRows;
  readonly listings: readonly ListingRow[];
  /** What each name's count rises by, by id. */
  readonly gains: Readonly<Record<'Author' | 'Venue' | 'Institution', ReadonlyMap<string, number>>>;
  readonly edges: Import['edges'];
}

export function catalogueRows({ listings, edges }: Import): CatalogueRows {
  const created = listings.filter((listing) => listing.created).map(({ work }) => work);
  const updated = listings.filter((listing) => !listing.created).map(({ work }) => work);
  const graph = graphRows([{ created, updated, pageranks: created.map(({ node, id }) => [node, id, 1]) }]);

  const gainsOf = (kind: string, keysOf: (work: Work) => string[]): Map<string, number> => {
    const byKey = new Map<string, number>();
    for (const { work, gained } of listings) {
      if (gained > 0) for (const key of new Set(keysOf(work))) if (key) byKey.set(key, (byKey.get(key) ?? 0) + gained);
    }
    return new Map([...byKey].map(([key, gained]) => [nameId(kind, key), gained]));
  };
  const gains = {
    Author: gainsOf('author', ({ authors }) => authors.map(authorKey)),
    Venue: gainsOf('venue', ({ venue = '' }) => [nameKey(venue)]),
    Institution: gainsOf('institution', ({ authors }) =>
      authors.flatMap(({ institutions = [] }) => institutions.map(nameKey)),
    ),
  };

  const rows = listings.map(({ work, gained, abstract }) => ({
    node: work.node,
    id: work.id,
    gained,
    abstract: abstract === undefined ? null : storable(abstract),
    words: abstract === undefined ? null : titleWords(work.title ?? '').join(' '),
    institutions: institutionsOf(work),
  }));
  return { graph, listings: rows, gains, edges };
}

function institutionsOf({ authors }: Work): string[] | null {
  const keys = authors.slice(0, AUTHORS_DESCRIBED).map(({ institutions }) => nameKey(institutions?.[0] ?? ''));
  return keys.some(Boolean) ? keys.map((key) => key && nameId('institution', key)) : null;
}
