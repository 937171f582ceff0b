import type { Label } from '../graph.js';
import { AUTHORS_DESCRIBED, type CatalogueReads, type NameRow, type WorkRow } from '../work-facts.js';
import type { Connection } from './connection.js';

/** Made on first use, so that a store which never describes a work does not pay for them with each paper. */
const INDEXES = `
  CREATE INDEX IF NOT EXISTS store.wrote_by_author ON wrote (author);
  CREATE INDEX IF NOT EXISTS store.papers_by_venue ON papers (venue) WHERE venue IS NOT NULL;
  CREATE INDEX IF NOT EXISTS store.affiliations_by_institution ON affiliations (institution)`;

const WORK = `
  SELECT papers.node, title, abstract, year, listings.citations, venues.id, venues.name, venues.citations FROM papers
  LEFT JOIN listings ON paper = papers.node LEFT JOIN venues ON venues.node = venue WHERE papers.id = ?`;

const BYLINE = `
  SELECT a.id, a.name, a.citations, i.id, i.name, i.citations FROM wrote
  JOIN authors a ON a.node = author LEFT JOIN listings USING (paper)
  LEFT JOIN institutions i ON i.node = coalesce(
    (SELECT node FROM institutions WHERE id = listings.institutions->>(position - 1)),
    (SELECT min(institution) FROM affiliations WHERE author = a.node HAVING count(*) = 1))
  WHERE paper = ? AND position <= ${AUTHORS_DESCRIBED} ORDER BY position`;

const WORKS_OF: Record<Label, string> = {
  Paper: 'SELECT node FROM papers WHERE id = ?',
  Author: 'SELECT paper FROM wrote WHERE author = (SELECT node FROM authors WHERE id = ?)',
  Venue: 'SELECT node FROM papers WHERE venue = (SELECT node FROM venues WHERE id = ?)',
  Institution: `
    SELECT paper FROM affiliations own CROSS JOIN wrote USING (author)
    WHERE institution = (SELECT node FROM institutions WHERE id = ?)
      AND NOT EXISTS (SELECT 1 FROM affiliations WHERE author = own.author AND institution <> own.institution)`,
};

const countCitations = (label: Label) => `
  SELECT count(*) FROM (SELECT DISTINCT paper, work FROM cites WHERE work IN (${WORKS_OF[label]}) AND paper <> work)`;

/** Ranking costs time for every title that matches, so a word in more titles than this is not searched by itself. */
const COMMON = 20_000;

const IS_COMMON = `SELECT 1 FROM abstract_titles WHERE abstract_titles MATCH ? LIMIT 1 OFFSET ${COMMON}`;

const MATCHES = `
  SELECT id, title FROM (SELECT rowid AS node FROM abstract_titles WHERE abstract_titles MATCH ? ORDER BY rank LIMIT ?)
  CROSS JOIN papers USING (node)`;

type Use = <T>(work: (connection: Connection) => T) => Promise<T>;

export function catalogueReads(use: Use): CatalogueReads {
  return {
    works: (ids) => use((connection) => ids.flatMap((id) => readWork(connection, id) ?? [])),
    countCitations: (label, ids) =>
      use((connection) => {
        if (connection.get<[number]>('PRAGMA query_only')?.[0] === 0) connection.exec(INDEXES);
        return new Map(ids.map((id) => [id, connection.get<[number]>(countCitations(label), id)?.[0] ?? 0]));
      }),
    matchTitles: (words, limit) =>
      use((connection) => {
        const terms = words.map((word) => `"${word}"`);
        const rare = terms.filter((term) => !connection.get(IS_COMMON, term));
        const common = terms.filter((term) => !rare.includes(term));
        const query = common.length > 1 || rare.length === 0 ? [...rare, `(${common.join(' AND ')})`] : rare;
        return connection.all<[string, string]>(MATCHES, query.join(' OR '), limit);
      }),
  };
}

type NameColumns = [id: string | null, name: string, listed: number | null];

const nameOf = ([id, name, listed]: NameColumns): NameRow | null => (id === null ? null : [id, name, listed]);

function readWork(connection: Connection, id: string): WorkRow | undefined {
  type Columns = [number, string | null, string | null, number | null, number | null, ...NameColumns];
  const row = connection.get<Columns>(WORK, id);
  if (!row) return undefined;
  const [node, title, abstract, year, listed, ...venue] = row;
  const authors = connection
    .all<[...NameRow, ...NameColumns]>(BYLINE, node)
    .map(([author, name, count, ...institution]) => [[author, name, count], nameOf(institution)] as const);
  return { id, title, abstract, year, listed, venue: nameOf(venue), authors };
}
