import type { CitationGraph } from './citation-graph.js';
import type { Random } from './random.js';

export interface WalkOptions {
  /** Nodes in a walk, counting the first. */
  readonly walkLength: number;
  /** A step back to the previous node has the weight 1 / p. */
  readonly p: number;
  /** A step to a node that is no neighbour of the previous one has the weight 1 / q. */
  readonly q: number;
}

/** node2vec's second-order walk on the undirected graph. It needs no table, and never scans a work's citers. */
export function walk(graph: CitationGraph, start: number, options: WalkOptions, random: Random): number[] {
  const nodes = [start];
  if (graph.degree(start) === 0) return nodes;
  const back = 1 / options.p;
  const away = 1 / options.q;
  const ceiling = Math.max(back, 1, away);
  const floor = Math.min(1, away);

  function accepts(previous: number, next: number): boolean {
    const height = random.fraction() * ceiling;
    if (next === previous) return height < back;
    return height < floor || height < (graph.adjacent(previous, next) ? 1 : away);
  }

  while (nodes.length < options.walkLength) {
    const here = nodes[nodes.length - 1];
    const degree = graph.degree(here);
    const next = graph.neighbour(here, random.below(degree));
    if (nodes.length === 1 || degree === 1 || accepts(nodes[nodes.length - 2], next)) nodes.push(next);
  }
  return nodes;
}
