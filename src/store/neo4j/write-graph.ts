import { int } from 'neo4j-driver';
import type { GraphRows, PaperRow } from '../graph-rows.js';
import { storable, titleKey } from '../text.js';
import { batch, type Statement } from './server.js';

const CREATE_PAPERS = `
  UNWIND $rows AS row
  CREATE (:Paper {id: row[0], title: row[1], titleKey: row[2], year: row[3], yearEstimated: row[4], doi: row[5],
                  arxiv: row[6], pagerank: row[7], traced: false})`;

const UPDATE_PAPERS = `
  UNWIND $rows AS row MATCH (p:Paper {id: row[0]})
  SET p.title = row[1], p.titleKey = row[2], p.year = row[3], p.yearEstimated = row[4], p.doi = row[5], p.arxiv = row[6]`;

export const SET_PAGERANKS = 'UNWIND $rows AS row MATCH (p:Paper {id: row[0]}) SET p.pagerank = row[1]';

const addNames = (label: string) => `UNWIND $rows AS row MERGE (n:${label} {id: row[0]}) ON CREATE SET n.name = row[1]`;

const addAuthorships = (verb: 'CREATE' | 'MERGE') => `
  UNWIND $rows AS row MATCH (p:Paper {id: row[0]})
  UNWIND row[1] AS author MATCH (a:Author {id: author[0]})
  ${verb} (a)-[:WROTE {position: author[1]}]->(p)`;

const addVenues = (verb: 'CREATE' | 'MERGE') => `
  UNWIND $rows AS row MATCH (p:Paper {id: row[0]}) MATCH (v:Venue {id: row[1]}) ${verb} (p)-[:PUBLISHED_IN]->(v)`;

const ADD_AFFILIATIONS = `
  UNWIND $rows AS row MATCH (a:Author {id: row[0]}) MATCH (i:Institution {id: row[1]})
  MERGE (a)-[:AFFILIATED_WITH]->(i)`;

export const DROP_EDGES = 'UNWIND $rows AS id MATCH (:Paper {id: id})-[edge:CITES|SOURCE]->() DELETE edge';

const PUT_VERSIONS = `
  UNWIND $rows AS row MATCH (p:Paper {id: row[0]}) SET p.traced = true
  MERGE (r:HeadwaterRanking {paper: row[0]}) SET r.change = row[1] REMOVE r.ranking`;

const ADD_CITATIONS = `
  UNWIND $rows AS row MATCH (p:Paper {id: row[0]})
  UNWIND row[1] AS entry MATCH (work:Paper {id: entry[0]})
  CREATE (p)-[:CITES {ref: entry[1], mentions: entry[2], match: entry[3]}]->(work)`;

function paperValues({ id, title, year, yearEstimated, doi, arxiv }: PaperRow): unknown[] {
  return [id, title, titleKey(title), year === null ? null : int(year), yearEstimated, doi, arxiv];
}

function bylines(verb: 'CREATE' | 'MERGE', papers: readonly PaperRow[]): Statement[] {
  const authorships = papers
    .filter(({ authors }) => authors.size > 0)
    .map(({ id, authors }) => [id, [...authors].map(([author, position]) => [author, int(position)])]);
  const venues = papers.filter(({ venue }) => venue !== null).map(({ id, venue }) => [id, venue]);
  return [...batch(addAuthorships(verb), authorships), ...batch(addVenues(verb), venues)];
}

/** Rows travel as lists, which cost both ends less than maps. */
export function graphStatements(rows: GraphRows): Statement[] {
  const pageranks = new Map(rows.pageranks.map(([, id, value]) => [id, value]));
  const created = rows.created.map((paper) => [...paperValues(paper), pageranks.get(paper.id) ?? null]);
  for (const { id } of rows.created) pageranks.delete(id);
  const traced = rows.traced.map(({ id }) => id);
  const versions = rows.traced.map(({ id, change }) => [id, int(change)]);
  const citations = rows.traced.map((paper) => [
    paper.id,
    paper.citations.map(({ id, ref, mentions, match }) => [id, storable(ref), int(mentions), match]),
  ]);
  return [
    ...batch(addNames('Author'), [...rows.authors]),
    ...batch(addNames('Venue'), [...rows.venues]),
    ...batch(addNames('Institution'), [...rows.institutions]),
    ...batch(ADD_AFFILIATIONS, rows.affiliations),
    ...batch(CREATE_PAPERS, created),
    ...batch(UPDATE_PAPERS, rows.updated.map(paperValues)),
    ...batch(SET_PAGERANKS, [...pageranks]),
    ...bylines('CREATE', rows.created),
    ...bylines('MERGE', rows.updated),
    ...batch(DROP_EDGES, traced),
    ...batch(PUT_VERSIONS, versions),
    ...batch(ADD_CITATIONS, citations),
  ];
}
