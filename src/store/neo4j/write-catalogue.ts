import { int } from 'neo4j-driver';
import type { CatalogueRows } from '../catalogue-rows.js';
import { batch, type Statement } from './server.js';
import { graphStatements } from './write-graph.js';

const PUT_LISTINGS = `
  UNWIND $rows AS row MATCH (p:Paper {id: row[0]})
  SET p.catalogueCitations = coalesce(p.catalogueCitations, 0) + row[1], p.abstract = coalesce(p.abstract, row[2])
  MERGE (l:HeadwaterListing {paper: row[0]})
  SET l.words = coalesce(l.words, row[3]), l.institutions = coalesce(l.institutions, row[4])`;

const addGains = (label: string) => `
  UNWIND $rows AS row MATCH (n:${label} {id: row[0]})
  SET n.catalogueCitations = coalesce(n.catalogueCitations, 0) + row[1]`;

const ADD_EDGES = `
  UNWIND $rows AS row MATCH (p:Paper {id: row[0]})
  UNWIND row[1] AS id MATCH (work:Paper {id: id})
  MERGE (p)-[:CITES {match: 'catalogue'}]->(work)`;

export function catalogueStatements({ graph, listings, gains, edges }: CatalogueRows): Statement[] {
  const rows = listings.map((row) => [row.id, int(row.gained), row.abstract, row.words, row.institutions]);
  const references = edges.map(([[, paper], works]) => [paper, works.map(([, id]) => id)]);
  return [
    ...graphStatements(graph),
    ...roundsOf(rows).flatMap((round) => batch(PUT_LISTINGS, round)),
    ...Object.entries(gains).flatMap(([label, byId]) =>
      batch(
        addGains(label),
        [...byId].map(([id, gained]) => [id, int(gained)]),
      ),
    ),
    ...batch(ADD_EDGES, references),
  ];
}

/** Rows for one work go in separate statements, so that each is sure to read what the last one wrote. */
function roundsOf(rows: readonly unknown[][]): unknown[][][] {
  const rounds: unknown[][][] = [];
  const seen = new Map<unknown, number>();
  for (const row of rows) {
    const round = seen.get(row[0]) ?? 0;
    seen.set(row[0], round + 1);
    rounds[round] ??= [];
    rounds[round].push(row);
  }
  return rounds;
}
