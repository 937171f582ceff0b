import { int } from 'neo4j-driver';
import { unpack } from '../../packing.js';
import type { TracedPaper, TracedTitle } from '../store.js';
import { titleKey } from '../text.js';
import { toUnsigned } from './bytes.js';
import type { Server } from './server.js';

const titles = (match: string) => `
  ${match} WITH r, p ORDER BY r.change RETURN {change: r.change, id: p.id, title: p.title, year: p.year}`;

const ALL = titles('MATCH (r:HeadwaterRanking) MATCH (p:Paper {id: r.paper})');
const having = (property: string) =>
  titles(`MATCH (p:Paper {${property}: $value}) MATCH (r:HeadwaterRanking {paper: p.id})`);

const VERSIONS = `
  UNWIND $numbers AS number MATCH (r:HeadwaterRanking {change: number}) MATCH (c:HeadwaterChange {number: number})
  RETURN c.change, c.document, r.ranking`;

export async function listTraced(server: Server, titleOrId?: string): Promise<TracedTitle[]> {
  const select = async (cypher: string, value: string | null) =>
    (await server.rows<[TracedTitle]>(cypher, { value })).flat();
  if (titleOrId === undefined) return select(ALL, null);
  const byId = await select(having('id'), titleOrId);
  return byId.length > 0 ? byId : select(having('titleKey'), titleKey(titleOrId));
}

export async function readTraced(server: Server, changes: readonly number[]): Promise<TracedPaper[]> {
  const numbers = changes.map((number) => int(number));
  const rows = await server.rows<[Int8Array, Int8Array, Int8Array | null]>(VERSIONS, { numbers });
  return rows.map(([change, document, ranking]) => ({
    change: unpack(toUnsigned(change)),
    document: toUnsigned(document),
    ranking: ranking ? unpack(toUnsigned(ranking)) : undefined,
  }));
}
