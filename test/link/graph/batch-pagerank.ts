import { createRequire } from 'node:module';
import { DirectedGraph } from 'graphology';
import type { CitationGraph } from '../../../src/link/graph/citation-graph.js';
import type { PageRank } from '../../../src/link/graph/pagerank.js';

const batch: typeof import('graphology-metrics/centrality/pagerank.js').default = createRequire(import.meta.url)(
  'graphology-metrics/centrality/pagerank',
);

/** The L1 distance from the normalised values to graphology-metrics' converged PageRank. */
export function distanceToBatch(graph: CitationGraph, pagerank: PageRank): number {
  const nodes = Array.from({ length: graph.size }, (_, node) => node);
  const copy = new DirectedGraph();
  for (const node of nodes) copy.addNode(node);
  for (const node of nodes) for (const work of graph.references.of(node)) copy.addEdge(node, work);
  const exact = batch(copy, { getEdgeWeight: null, tolerance: 1e-10 / graph.size, maxIterations: 1000 });
  const total = nodes.reduce((sum, node) => sum + pagerank.value(node), 0);
  return nodes.reduce((sum, node) => sum + Math.abs(pagerank.value(node) / total - exact[node]), 0);
}
