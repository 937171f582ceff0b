import { createRequire } from 'node:module';
import { UndirectedGraph } from 'graphology';
import type { ReadPaper } from '../../read/read-paper.js';
import type { Peer } from './earlier-citers.js';

type Centrality = (graph: UndirectedGraph, options: object) => Record<string, number>;

// graphology-metrics declares default exports that its CommonJS files don't have.
const require = createRequire(import.meta.url);
const betweenness = require('graphology-metrics/centrality/betweenness') as Centrality;
const pagerank = require('graphology-metrics/centrality/pagerank') as Centrality;

/** Betweenness grows faster than the graph, so the neighbourhood is bounded in every direction. */
const MAX_ENTRIES = 48;
const MAX_PEERS = 12;
const TIES_PER_ENTRY = 3;

export interface Centralities {
  readonly pagerank: number;
  readonly betweenness: number;
}

/**
 * Centralities in the paper's own neighbourhood: its most mentioned entries, each tied to those that it is most often
 * cited with, in this paper's sentences and in the most similar earlier papers. Undefined for the other entries.
 */
export function measureCentralities(paper: ReadPaper, peers: readonly Peer[]): (Centralities | undefined)[] {
  const members = [...paper.entries.keys()]
    .sort((a, b) => paper.entries[b].weight - paper.entries[a].weight)
    .slice(0, MAX_ENTRIES);
  if (members.length === 0) return [];
  const seats = new Map(members.map((entry, seat) => [entry, seat]));
  const ties = members.map(() => new Float64Array(members.length));
  const nearest = peers
    .filter(({ shared }) => shared.length > 1)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_PEERS);
  for (const group of [...paper.citedTogether, ...nearest.map(({ shared }) => shared)]) {
    const seated = group.map((entry) => seats.get(entry)).filter((seat) => seat !== undefined);
    for (const a of seated) for (const b of seated) if (a !== b) ties[a][b] += 1 / (group.length - 1);
  }

  const graph = new UndirectedGraph();
  for (const seat of members.keys()) graph.addNode(seat);
  for (const [seat, row] of ties.entries()) {
    const strongest = [...members.keys()].filter((other) => row[other] > 0).sort((a, b) => row[b] - row[a]);
    for (const other of strongest.slice(0, TIES_PER_ENTRY)) graph.mergeEdge(seat, other, { weight: row[other] });
  }
  const ranks = pagerank(graph, { tolerance: 1e-3 / members.length, maxIterations: 200, getEdgeWeight: 'weight' });
  const bridges = betweenness(graph, { getEdgeWeight: null, normalized: true });
  return paper.entries.map((_, entry) => {
    const seat = seats.get(entry);
    return seat === undefined ? undefined : { pagerank: ranks[seat] * members.length, betweenness: bridges[seat] };
  });
}
