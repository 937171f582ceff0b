import { CitationGraph } from '../../../src/link/graph/citation-graph.js';
import { Memory } from '../../../src/link/graph/memory.js';
import { Node2Vec, type Node2VecOptions } from '../../../src/link/graph/node2vec.js';
import { PageRank } from '../../../src/link/graph/pagerank.js';

/** A paper and the works that it cites. */
export type Arrival = readonly [paper: number, works: readonly number[]];

export function cite(graph: CitationGraph, [paper, works]: Arrival): number[] {
  graph.grow(Math.max(paper, ...works) + 1);
  return graph.setReferences(paper, new Map(works.map((work) => [work, 1])));
}

export function graphOf(arrivals: readonly Arrival[]): CitationGraph {
  const graph = new CitationGraph(new Memory());
  for (const arrival of arrivals) cite(graph, arrival);
  return graph;
}

/** A graph with both algorithms on it, driven as the link stage drives them. */
export class GrowingGraph {
  readonly graph: CitationGraph;
  readonly pagerank: PageRank;
  readonly vectors: Node2Vec;

  constructor(
    readonly memory = new Memory(),
    options: Partial<Node2VecOptions> = {},
  ) {
    this.graph = new CitationGraph(memory);
    this.pagerank = new PageRank(memory, this.graph);
    this.vectors = new Node2Vec(memory, this.graph, options);
  }

  add(arrival: Arrival, seed = 0): number[] {
    const moved = this.pagerank.update(arrival[0], cite(this.graph, arrival));
    this.vectors.update(arrival[0], seed);
    return moved;
  }

  addAll(arrivals: readonly Arrival[], firstSeed = 0): this {
    for (const [index, arrival] of arrivals.entries()) this.add(arrival, firstSeed + index);
    return this;
  }
}
