import type { CitationGraph } from './citation-graph.js';
import type { Column, Memory } from './memory.js';
import { Random } from './random.js';
import { SkipGram, type SkipGramOptions } from './skip-gram.js';
import { type WalkOptions, walk } from './walks.js';

export { DIMENSIONS } from './kernel.js';

export interface Node2VecOptions extends WalkOptions, SkipGramOptions {
  /** Walks for each end of a paper's edges that has a vector of its own. */
  readonly walksPerNode: number;
  /** The most walks that one update takes, whatever the size of the bibliography. */
  readonly walksPerPaper: number;
}

export const NODE2VEC_DEFAULTS: Node2VecOptions = {
  walkLength: 10,
  p: 1,
  q: 1.1,
  window: 5,
  learningRate: 0.025,
  walksPerNode: 20,
  walksPerPaper: 60,
};

const NONE = -1;

/**
 * node2vec on the undirected graph, trained around each paper's edges as they arrive. A work with a single neighbour
 * shares that neighbour's vector. Coordinates drift as the graph grows: compare only vectors read at the same time.
 */
export class Node2Vec {
  private readonly options: Node2VecOptions;
  private readonly model: SkipGram;
  /** One more than each node's row in the model, so that 0 means none. */
  private readonly rows: Column<Int32Array>;

  constructor(
    memory: Memory,
    private readonly graph: CitationGraph,
    options: Partial<Node2VecOptions> = {},
  ) {
    this.options = { ...NODE2VEC_DEFAULTS, ...options };
    this.model = new SkipGram(memory, this.options);
    this.rows = memory.column('node2vec.rows', Int32Array);
  }

  /** A copy. There is none for a node that is alone or in a lone pair, or that came when the model was full. */
  vector(node: number): Float32Array | undefined {
    const row = this.rowOf(node);
    return row === NONE ? undefined : this.model.vector(row);
  }

  /** Trains around a paper's present references. The same state and seed give the same result. Counts its walks. */
  update(paper: number, seed: number): number {
    const { graph, model, options } = this;
    const random = new Random(seed);
    this.rows.grow(graph.size);
    const ends = [...graph.references.of(paper), paper].filter((node) => graph.degree(node) > 1);
    for (const node of ends) {
      if (this.ownRow(node) === NONE) {
        if (model.full) continue;
        this.rows.cells[node] = 1 + model.add(this.parents(node, paper), random);
      }
      model.weigh(this.ownRow(node), graph.degree(node));
    }

    const walks = Math.min(options.walksPerPaper, options.walksPerNode * ends.length);
    const first = random.below(ends.length);
    for (let count = 0; count < walks; count++) {
      const nodes = walk(graph, ends[(first + count) % ends.length], options, random);
      model.train(this.rowsOf(nodes), random);
    }
    return walks;
  }

  /** The rows that a node starts from: that of its one earlier neighbour, or else those of the works it cites. */
  private parents(node: number, paper: number): number[] {
    const { graph } = this;
    if (node === paper) {
      const neighbours = graph.citers.size(paper) === 1 ? graph.citers : graph.references;
      return this.rowsOf([...neighbours.of(paper)]);
    }
    const one = graph.neighbour(node, 0);
    return this.rowsOf([one === paper ? graph.neighbour(node, 1) : one]);
  }

  private rowsOf(nodes: readonly number[]): number[] {
    return nodes.map((node) => this.rowOf(node)).filter((row) => row !== NONE);
  }

  private rowOf(node: number): number {
    return this.ownRow(this.graph.degree(node) === 1 ? this.graph.neighbour(node, 0) : node);
  }

  private ownRow(node: number): number {
    return node < this.rows.length && this.graph.degree(node) > 1 ? this.rows.cells[node] - 1 : NONE;
  }
}
