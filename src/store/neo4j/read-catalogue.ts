import { int } from 'neo4j-driver';
import type { Label } from '../graph.js';
import { AUTHORS_DESCRIBED, type CatalogueReads, type WorkRow } from '../work-facts.js';
import type { Server } from './server.js';

const nameOf = (node: string) =>
  `CASE WHEN ${node} IS NULL THEN null ELSE [${node}.id, ${node}.name, ${node}.catalogueCitations] END`;

const WORKS = `
  UNWIND $ids AS id MATCH (p:Paper {id: id})
  OPTIONAL MATCH (p)-[:PUBLISHED_IN]->(venue)
  OPTIONAL MATCH (listing:HeadwaterListing {paper: id})
  CALL {
    WITH p, listing MATCH (author)-[wrote:WROTE]->(p) WHERE wrote.position <= ${AUTHORS_DESCRIBED}
    OPTIONAL MATCH (listed:Institution {id: listing.institutions[wrote.position - 1]})
    WITH author, wrote, listed, COLLECT { MATCH (author)-[:AFFILIATED_WITH]->(i) RETURN i LIMIT 2 } AS known
    WITH author, wrote, coalesce(listed, CASE size(known) WHEN 1 THEN known[0] END) AS institution
    ORDER BY wrote.position
    RETURN collect([${nameOf('author')}, ${nameOf('institution')}]) AS authors
  }
  RETURN {id: id, title: p.title, abstract: p.abstract, year: p.year, listed: p.catalogueCitations,
          venue: ${nameOf('venue')}, authors: authors}`;

const WORKS_OF: Record<Label, string> = {
  Paper: '(work:Paper {id: id})',
  Author: '(:Author {id: id})-[:WROTE]->(work)',
  Venue: '(:Venue {id: id})<-[:PUBLISHED_IN]-(work)',
  Institution: `(:Institution {id: id})<-[:AFFILIATED_WITH]-(author)
    WHERE COUNT { (author)-[:AFFILIATED_WITH]->() } = 1 MATCH (author)-[:WROTE]->(work)`,
};

const countCitations = (label: Label) => `
  UNWIND $ids AS id MATCH ${WORKS_OF[label]}
  WITH DISTINCT id, work MATCH (citer)-[:CITES]->(work) WHERE citer.traced AND citer <> work
  WITH DISTINCT id, work, citer RETURN id, count(*)`;

const MATCHES = `
  CALL db.index.fulltext.queryNodes('headwater_listing_words', $words, {limit: $limit}) YIELD node
  MATCH (p:Paper {id: node.paper}) RETURN p.id, p.title`;

export function catalogueReads(server: Server): CatalogueReads {
  return {
    works: async (ids) => (await server.rows<[WorkRow]>(WORKS, { ids })).flat(),
    countCitations: async (label, ids) => new Map(await server.rows<[string, number]>(countCitations(label), { ids })),
    matchTitles: (words, limit) => server.rows(MATCHES, { words: words.join(' '), limit: int(limit) }),
  };
}
