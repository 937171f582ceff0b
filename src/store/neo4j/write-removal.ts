import { int } from 'neo4j-driver';
import type { Removal } from '../../link/change.js';
import { batch, type Statement } from './server.js';
import { DROP_EDGES, SET_PAGERANKS } from './write-graph.js';

const ERASE_TEXTS = `
  UNWIND $numbers AS number MATCH (c:HeadwaterChange {number: number}) SET c.digest = '', c.document = $nothing`;

const DROP_VERSION = `
  MATCH (p:Paper {id: $id}) SET p.traced = false
  WITH p MATCH (r:HeadwaterRanking {paper: $id}) DELETE r`;

const DROP_WORKS = `
  MATCH (p:Paper) WHERE p.id IN $rows
  OPTIONAL MATCH (p)-[:WROTE|PUBLISHED_IN]-(name)
  OPTIONAL MATCH (name)-[:AFFILIATED_WITH]->(institution)
  WITH collect(DISTINCT p) AS papers, collect(DISTINCT name) AS names, collect(DISTINCT institution) AS institutions
  FOREACH (p IN papers | DETACH DELETE p)
  WITH names, institutions
  CALL { WITH names UNWIND names AS n WITH n WHERE NOT (n)-[:WROTE|PUBLISHED_IN]-() DETACH DELETE n }
  CALL { WITH institutions UNWIND institutions AS n WITH n WHERE NOT (n)<-[:AFFILIATED_WITH]-() DELETE n }`;

export function removalStatements({ paper: [, id], versions, dropped, pageranks }: Removal): Statement[] {
  return [
    [ERASE_TEXTS, { numbers: versions.map((number) => int(number)), nothing: new Int8Array() }],
    ...batch(DROP_EDGES, [id]),
    [DROP_VERSION, { id }],
    ...batch(
      SET_PAGERANKS,
      pageranks.map(([, work, value]) => [work, value]),
    ),
    ...batch(
      DROP_WORKS,
      dropped.map(([, work]) => work),
    ),
  ];
}
