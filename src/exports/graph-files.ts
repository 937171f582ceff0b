import { DirectedGraph } from 'graphology';
import { write } from 'graphology-gexf';
import type { Store } from '../store/store.js';
import type { Exported } from './exported-edges.js';

const PAPERS_PER_READ = 5000;

const ATTRIBUTES = {
  node: { label: 'string', year: 'int', doi: 'string', pagerank: 'double', traced: 'boolean' },
  edge: { weight: 'double', rank: 'int', mentions: 'int', isSource: 'boolean', verdict: 'string', evidence: 'string' },
};

/** Edges run from a paper to a work that it cites, weighted by score. A work listed twice keeps its better entry. */
export async function graphOf(rankings: AsyncIterable<Exported>, store: Store): Promise<DirectedGraph> {
  const graph = new DirectedGraph();
  for await (const { paper, edges } of rankings) {
    graph.mergeNode(paper.id);
    for (const { work, score: weight, rank, mentions, source: isSource, verdict, evidence } of edges) {
      if (graph.hasEdge(paper.id, work.id)) continue;
      const attributes = { weight, rank, mentions, isSource, verdict, evidence: evidence?.[0]?.text };
      graph.mergeEdgeWithKey(`${paper.id}-${work.id}`, paper.id, work.id, legal(attributes));
    }
  }
  const ids = graph.nodes();
  for (let start = 0; start < ids.length; start += PAPERS_PER_READ) {
    for (const { id, title, year, doi, pagerank, traced } of await store.readPapers(
      ids.slice(start, start + PAPERS_PER_READ),
    )) {
      graph.replaceNodeAttributes(id, legal({ label: title ?? 'Untitled', year, doi, pagerank, traced }));
    }
  }
  return graph;
}

export function toGexf(graph: DirectedGraph): string {
  return `${write(graph)}\n`;
}

/** graphology only reads GraphML. */
export function* toGraphMl(graph: DirectedGraph): Generator<string> {
  const escaped = (value: unknown): string => String(value).replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const data = (attributes: object): string =>
    Object.entries(attributes)
      .map(([name, value]) => `<data key="${name}">${escaped(value)}</data>`)
      .join('');
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  for (const [owner, types] of Object.entries(ATTRIBUTES)) {
    for (const [name, type] of Object.entries(types))
      yield `<key id="${name}" for="${owner}" attr.name="${name}" attr.type="${type}"/>\n`;
  }
  yield '<graph edgedefault="directed">\n';
  for (const { node, attributes } of graph.nodeEntries()) yield `<node id="${node}">${data(attributes)}</node>\n`;
  for (const { source, target, attributes } of graph.edgeEntries()) {
    yield `<edge source="${source}" target="${target}">${data(attributes)}</edge>\n`;
  }
  yield '</graph>\n</graphml>\n';
}

/** Without unknown values, or the characters that XML cannot hold. */
function legal(attributes: object): Record<string, unknown> {
  const known = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const plain = (value: unknown) =>
    typeof value === 'string' ? value.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ') : value;
  return Object.fromEntries(known.map(([name, value]) => [name, plain(value)]));
}
