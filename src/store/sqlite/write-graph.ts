import type { GraphRows } from '../graph-rows.js';
import { storable } from '../text.js';
import { type Connection, exact } from './connection.js';

const PUT_PAPERS = `
  INSERT OR REPLACE INTO papers
  SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6,
         (SELECT node FROM venues WHERE venues.id = value->>7)
  FROM json_each(?)`;

const ADD_AUTHORSHIPS = `
  INSERT OR IGNORE INTO wrote
  SELECT value->>0, authors.node, value->>2 FROM json_each(?) CROSS JOIN authors ON authors.id = value->>1`;

const ADD_AFFILIATIONS = `
  INSERT OR IGNORE INTO affiliations
  SELECT authors.node, institutions.node FROM json_each(?)
  CROSS JOIN authors ON authors.id = value->>0 CROSS JOIN institutions ON institutions.id = value->>1`;

export const DROP_VERSIONS = [
  'DELETE FROM rankings WHERE change IN (SELECT change FROM traced WHERE paper IN (SELECT value FROM json_each(?)))',
  'DELETE FROM sources WHERE paper IN (SELECT value FROM json_each(?))',
  'DELETE FROM cites WHERE paper IN (SELECT value FROM json_each(?))',
];

const DROP_CATALOGUE_EDGES = 'DELETE FROM catalogue_cites WHERE paper IN (SELECT value->>0 FROM json_each(?))';

const PUT_TRACED = 'INSERT OR REPLACE INTO traced SELECT value->>0, value->>1 FROM json_each(?)';

const ADD_CITATIONS = `
  INSERT INTO cites (paper, ref, work, mentions, matched_by)
  SELECT value->>0, value->>1, value->>2, value->>3, value->>4 FROM json_each(?)`;

const PUT_PAGERANKS = 'INSERT OR REPLACE INTO pageranks SELECT value->>0, value->>1 FROM json_each(?)';

export function writePageranks(connection: Connection, pageranks: GraphRows['pageranks']): void {
  const rows = pageranks.map(([node, , value]) => [node, exact(value)]);
  connection.runBatch(PUT_PAGERANKS, rows);
}

export function writeGraph(connection: Connection, rows: GraphRows): void {
  for (const table of ['authors', 'venues', 'institutions'] as const) {
    const addNames = `INSERT OR IGNORE INTO ${table} (id, name) SELECT value->>0, value->>1 FROM json_each(?)`;
    connection.runBatch(addNames, [...rows[table]]);
  }
  connection.runBatch(ADD_AFFILIATIONS, rows.affiliations);

  const works = [...rows.created, ...rows.updated];
  const papers = works.map((w) => [w.node, w.id, w.title, w.year, w.yearEstimated, w.doi, w.arxiv, w.venue]);
  const authorships = works.flatMap(({ node, authors }) => [...authors].map(([id, position]) => [node, id, position]));
  connection.runBatch(PUT_PAPERS, papers);
  connection.runBatch(ADD_AUTHORSHIPS, authorships);
  writePageranks(connection, rows.pageranks);

  const replaced = rows.traced.filter(({ replaces }) => replaces).map(({ node }) => node);
  const versions = rows.traced.map(({ node, change }) => [node, change]);
  const citations = rows.traced.flatMap((paper) =>
    paper.citations.map(({ ref, node, mentions, match }) => [paper.node, storable(ref), node, mentions, match]),
  );
  for (const drop of DROP_VERSIONS) connection.runBatch(drop, replaced);
  connection.runBatch(DROP_CATALOGUE_EDGES, versions);
  connection.runBatch(PUT_TRACED, versions);
  connection.runBatch(ADD_CITATIONS, citations);
}
