import {
  type EdgeType,
  type Graph,
  type GraphEdge,
  type GraphNode,
  type GraphPart,
  knownProperties,
  type Label,
  sortedGraph,
} from '../graph.js';
import { titleKey } from '../text.js';
import type { Connection } from './connection.js';
import { NAME_TABLES } from './schema.js';

const PAPERS = `
  SELECT id, title, year, year_estimated, doi, arxiv, pagerank, change IS NOT NULL, citations, abstract FROM papers
  LEFT JOIN pageranks ON pageranks.paper = node LEFT JOIN traced ON traced.paper = node
  LEFT JOIN listings ON listings.paper = node`;

const CITED_PAPERS = 'JOIN papers a ON a.node = paper JOIN papers b ON b.node = work';

/** Each query gives the ids at the two ends, then the named properties. */
const EDGES: Record<EdgeType, readonly [names: readonly string[], sql: string]> = {
  CITES: [
    ['ref', 'mentions', 'match', 'score', 'rank'],
    `SELECT a.id, b.id, ref, mentions, matched_by, score, rank FROM cites ${CITED_PAPERS} UNION ALL
     SELECT a.id, b.id, NULL, NULL, 'catalogue', NULL, NULL FROM catalogue_cites ${CITED_PAPERS}`,
  ],
  SOURCE: [
    ['score', 'rank', 'model', 'evidence'],
    `SELECT a.id, b.id, score, rank, model, evidence FROM sources JOIN cites USING (paper, ref) ${CITED_PAPERS}`,
  ],
  WROTE: [
    ['position'],
    'SELECT a.id, b.id, position FROM wrote JOIN authors a ON a.node = author JOIN papers b ON b.node = paper',
  ],
  PUBLISHED_IN: [[], 'SELECT a.id, b.id FROM papers a JOIN venues b ON b.node = a.venue'],
  AFFILIATED_WITH: [
    [],
    'SELECT a.id, b.id FROM affiliations JOIN authors a ON a.node = author JOIN institutions b ON b.node = institution',
  ],
};

function readNodes(connection: Connection, label: Label): GraphNode[] {
  if (label === 'Paper') return readPapers(connection).map((properties) => ({ label, properties }));
  return connection
    .all(`SELECT id, name, citations FROM ${NAME_TABLES[label]}`)
    .map(([id, name, catalogueCitations]) => ({
      label,
      properties: knownProperties({ id, name, catalogueCitations }),
    }));
}

/** All of them, or those with these ids. */
export function readPapers(connection: Connection, ids?: readonly string[]): GraphNode['properties'][] {
  type Row = [string, string | null, ...unknown[]];
  const rows = ids
    ? connection.all<Row>(`${PAPERS} WHERE id IN (SELECT value FROM json_each(?))`, JSON.stringify(ids))
    : connection.all<Row>(PAPERS);
  return rows.map(([id, title, year, estimated, doi, arxiv, pagerank, traced, catalogueCitations, abstract]) => {
    const flags = { yearEstimated: estimated === 1, traced: traced === 1 };
    const properties = { id, title, titleKey: titleKey(title), year, doi, arxiv, pagerank, ...flags };
    return knownProperties({ ...properties, catalogueCitations, abstract });
  });
}

function readEdges(connection: Connection, type: EdgeType): GraphEdge[] {
  const [names, sql] = EDGES[type];
  return connection.all<[string, string, ...unknown[]]>(sql).map(([from, to, ...values]) => {
    const properties = Object.fromEntries(names.map((name, index) => [name, values[index]]));
    if (type === 'SOURCE') properties.evidence = JSON.parse(properties.evidence as string);
    return { type, from, to, properties: knownProperties(properties) };
  });
}

/** The graph as of one moment, whatever a writer does meanwhile. */
export function readGraph(connection: Connection, { labels, edgeTypes }: GraphPart): Graph {
  return connection.transaction('DEFERRED', () =>
    sortedGraph(
      labels.flatMap((label) => readNodes(connection, label)),
      edgeTypes.flatMap((type) => readEdges(connection, type)),
    ),
  );
}
