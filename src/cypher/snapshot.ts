import grafeo, { type GrafeoDB } from '@grafeo-db/js';
import { HeadwaterError, messageOf } from '../errors.js';
import { EDGE_ENDS, type Graph, LABELS, type Label } from '../store/graph.js';
import type { Answer, Json, Parameters } from './engine.js';
import { plainMap, plainNumber } from './plain-values.js';
import { notReadOnly } from './read-only.js';

const BATCH = 20_000;
const FORBIDDEN_OPERATOR = /^\s*((Load|Create|Merge|Delete|Set(Property|Label)|AddLabel|Remove)\w*)/m;

async function loadNodes(database: GrafeoDB, graph: Graph, label: Label): Promise<Map<string, number>> {
  const nodes = graph.nodes.filter((node) => node.label === label).map(({ properties }) => properties);
  const keys = new Map<string, number>();
  for (let start = 0; start < nodes.length; start += BATCH) {
    const created = await database.batchCreateNodesWithProps(label, nodes.slice(start, start + BATCH));
    for (const [index, key] of created.entries()) keys.set(nodes[start + index].id, key);
  }
  return keys;
}

/** Grafeo takes a whole JavaScript number for an integer, and would then divide it as one. */
async function restoreFloats(database: GrafeoDB, graph: Graph): Promise<void> {
  await database.executeCypher(
    'MATCH (p:Paper) WHERE p.pagerank = toInteger(p.pagerank) SET p.pagerank = toFloat(p.pagerank)',
  );
  if (!graph.edges.some(({ properties }) => Number.isInteger(properties.score))) return;
  await database.executeCypher('MATCH ()-[e:CITES|SOURCE]->() WHERE e.score IN [0, 1] SET e.score = toFloat(e.score)');
}

export async function loadSnapshot(graph: Graph): Promise<GrafeoDB> {
  const database = grafeo.GrafeoDB.create();
  const keys = new Map<Label, Map<string, number>>();
  for (const label of LABELS) keys.set(label, await loadNodes(database, graph, label));
  const keyOf = (label: Label, id: string) => keys.get(label)?.get(id) as number;
  for (let start = 0; start < graph.edges.length; start += BATCH) {
    await database.batchCreateEdges(
      graph.edges.slice(start, start + BATCH).map(({ type, from, to, properties }) => {
        const [tail, head] = EDGE_ENDS[type];
        return { src: keyOf(tail, from), dst: keyOf(head, to), type, properties };
      }),
    );
  }
  await restoreFloats(database, graph);
  await database.executeCypher('CREATE INDEX paper_id FOR (p:Paper) ON (p.id)');
  return database;
}

function toPlain(root: unknown, database: GrafeoDB): Json {
  const idOf = (key: unknown) => (database.getNode(Number(key))?.get('id') ?? null) as Json;

  function plain(value: unknown): Json {
    if (typeof value === 'number' || typeof value === 'bigint') return plainNumber(value);
    if (typeof value !== 'object' || value === null) return (value ?? null) as Json;
    if (Array.isArray(value)) return value.map(plain);
    if (value instanceof Date) return value.toISOString();
    const { _id, _labels, _type, _source, _target, ...rest } = value as Record<string, unknown>;
    if (_id !== undefined && _labels) return { labels: plain(_labels), properties: plainMap(rest, plain) };
    if (_id !== undefined && _type) {
      return { type: plain(_type), from: idOf(_source), to: idOf(_target), properties: plainMap(rest, plain) };
    }
    return plainMap(value, plain);
  }
  return plain(root);
}

/** Grafeo quotes the line of a syntax error below it. Its position is moved back over the line that EXPLAIN added. */
function faultOfQuery(cause: unknown): never {
  const message = messageOf(cause)
    .replace(/^.*?GRAFEO-\w+: /, '')
    .replace(/\s+\|\s+help: /, '. ')
    .replace(/\s+--> query:(\d+):(\d+).*/s, (_, line, column) => ` (line ${line - 1}, column ${column})`);
  throw new HeadwaterError('QUERY', message, { cause });
}

export async function querySnapshot(database: GrafeoDB, cypher: string, parameters: Parameters): Promise<Answer> {
  const plan = await database.executeCypher(`EXPLAIN\n${cypher}`, parameters).catch(faultOfQuery);
  const forbidden = FORBIDDEN_OPERATOR.exec(String(plan.scalar()));
  if (forbidden) throw notReadOnly(forbidden[1]);
  const result = await database.executeCypher(cypher, parameters).catch(faultOfQuery);
  return { columns: result.columns, rows: toPlain(result.rows(), database) as Json[][] };
}
