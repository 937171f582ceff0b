import { type EdgeType, type Graph, type GraphEdge, type GraphNode, knownProperties, sortedGraph } from '../graph.js';
import { titleKey } from '../text.js';
import type { Connection } from './connection.js';

const PAPERS = `
  SELECT id, title, year, year_estimated, doi, arxiv, pagerank, change IS NOT NULL FROM papers
  LEFT JOIN pageranks ON pageranks.paper = node LEFT JOIN traced ON traced.paper = node`;

const NAMED = { Author: 'authors', Venue: 'venues', Institution: 'institutions' } as const;

const CITED_PAPERS = 'JOIN papers a ON a.node = paper JOIN papers b ON b.node = work';

/** Each query gives the ids at the two ends, then the named properties. */
const EDGES: readonly (readonly [EdgeType, readonly string[], string])[] = [
  [
    'CITES',
    ['ref', 'mentions', 'match', 'score', 'rank'],
    `SELECT a.id, b.id, ref, mentions, matched_by, score, rank FROM cites ${CITED_PAPERS}`,
  ],
  [
    'SOURCE',
    ['score', 'rank', 'model', 'evidence'],
    `SELECT a.id, b.id, score, rank, model, evidence FROM sources JOIN cites USING (paper, ref) ${CITED_PAPERS}`,
  ],
  [
    'WROTE',
    ['position'],
    'SELECT a.id, b.id, position FROM wrote JOIN authors a ON a.node = author JOIN papers b ON b.node = paper',
  ],
  ['PUBLISHED_IN', [], 'SELECT a.id, b.id FROM papers a JOIN venues b ON b.node = a.venue'],
  [
    'AFFILIATED_WITH',
    [],
    'SELECT a.id, b.id FROM affiliations JOIN authors a ON a.node = author JOIN institutions b ON b.node = institution',
  ],
];

function readNodes(connection: Connection): GraphNode[] {
  const nodes = connection
    .all<[string, string | null, ...unknown[]]>(PAPERS)
    .map(([id, title, year, estimated, doi, arxiv, pagerank, traced]): GraphNode => {
      const flags = { yearEstimated: estimated === 1, traced: traced === 1 };
      const properties = { id, title, titleKey: titleKey(title), year, doi, arxiv, pagerank, ...flags };
      return { label: 'Paper', properties: knownProperties(properties) };
    });
  for (const label of Object.keys(NAMED) as (keyof typeof NAMED)[]) {
    for (const [id, name] of connection.all<[string, string]>(`SELECT id, name FROM ${NAMED[label]}`)) {
      nodes.push({ label, properties: { id, name } });
    }
  }
  return nodes;
}

function readEdges(connection: Connection): GraphEdge[] {
  return EDGES.flatMap(([type, names, sql]) =>
    connection.all<[string, string, ...unknown[]]>(sql).map(([from, to, ...values]) => {
      const properties = Object.fromEntries(names.map((name, index) => [name, values[index]]));
      if (type === 'SOURCE') properties.evidence = JSON.parse(properties.evidence as string);
      return { type, from, to, properties: knownProperties(properties) };
    }),
  );
}

/** The graph as of one moment, whatever a writer does meanwhile. */
export function readGraph(connection: Connection): Graph {
  return connection.transaction('DEFERRED', () => sortedGraph(readNodes(connection), readEdges(connection)));
}
