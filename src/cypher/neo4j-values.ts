import neo4j, { type ManagedTransaction, type Relationship } from 'neo4j-driver';
import { rowsOf } from '../store/neo4j/server.js';
import type { Json } from './engine.js';
import { plainMap, plainNumber } from './plain-values.js';

const PUBLIC_IDS = 'UNWIND $elements AS element MATCH (n) WHERE elementId(n) = element RETURN element, n.id';

function toPlain(root: unknown, idOf: (element: string) => Json): Json {
  const edge = ({ type, startNodeElementId, endNodeElementId, properties }: Relationship): Json => ({
    type,
    from: idOf(startNodeElementId),
    to: idOf(endNodeElementId),
    properties: plainMap(properties, plain),
  });

  function plain(value: unknown): Json {
    if (typeof value === 'number' || typeof value === 'bigint') return plainNumber(value);
    if (typeof value !== 'object' || value === null) return value as Json;
    if (Array.isArray(value)) return value.map(plain);
    if (value instanceof Int8Array) return Buffer.from(value).toString('base64');
    if (neo4j.isNode(value)) return { labels: value.labels, properties: plainMap(value.properties, plain) };
    if (neo4j.isRelationship(value)) return edge(value);
    if (neo4j.isPath(value)) {
      const nodes = [value.start, ...value.segments.map(({ end }) => end)];
      return { edges: value.segments.map(({ relationship }) => edge(relationship)), nodes: nodes.map(plain) };
    }
    return Object.getPrototypeOf(value) === Object.prototype ? plainMap(value, plain) : String(value);
  }
  return plain(root);
}

/** An edge arrives with Neo4j's internal names for its ends, so their `id` properties take a second query. */
export async function plainRows(rows: unknown[][], transaction: ManagedTransaction): Promise<Json[][]> {
  const elements = new Set<string>();
  const withoutEnds = toPlain(rows, (element) => elements.add(element).size);
  if (elements.size === 0) return withoutEnds as Json[][];
  const ids = new Map(await rowsOf<[string, Json]>(transaction, PUBLIC_IDS, { elements: [...elements] }));
  return toPlain(rows, (element) => ids.get(element) ?? null) as Json[][];
}
