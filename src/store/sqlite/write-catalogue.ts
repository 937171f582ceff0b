import type { CatalogueRows } from '../catalogue-rows.js';
import type { Connection } from './connection.js';
import { NAME_TABLES } from './schema.js';
import { writeGraph } from './write-graph.js';

const PUT_LISTINGS = `
  INSERT INTO listings SELECT value->>0, value->>1, value->>2, value->>3 FROM json_each(?) WHERE true
  ON CONFLICT DO UPDATE SET citations = citations + excluded.citations,
    institutions = coalesce(institutions, excluded.institutions), abstract = coalesce(abstract, excluded.abstract)`;

const ADD_TITLES = 'INSERT INTO abstract_titles (rowid, words) SELECT value->>0, value->>1 FROM json_each(?)';

const addGains = (table: string) => `
  UPDATE ${table} SET citations = coalesce(citations, 0) + (gain.value->>1)
  FROM json_each(?) AS gain WHERE ${table}.id = gain.value->>0`;

const ADD_EDGES = 'INSERT OR IGNORE INTO catalogue_cites SELECT value->>0, value->>1 FROM json_each(?)';

export function writeCatalogue(connection: Connection, { graph, listings, gains, edges }: CatalogueRows): void {
  writeGraph(connection, graph);
  const rows = listings.map(({ node, gained, institutions, abstract }) => [node, gained, institutions, abstract]);
  const titles = listings.filter(({ words }) => words).map(({ node, words }) => [node, words]);
  const pairs = edges.flatMap(([[paper], works]) => works.map(([work]) => [paper, work]));
  connection.runBatch(PUT_LISTINGS, rows);
  connection.runBatch(ADD_TITLES, titles);
  connection.runBatch(ADD_EDGES, pairs);
  for (const label of ['Author', 'Venue', 'Institution'] as const) {
    connection.runBatch(addGains(NAME_TABLES[label]), [...gains[label]]);
  }
}
