import { Lists } from './lists.js';
import type { Column, Memory } from './memory.js';

const EMPHASIS_STEPS = 10_000;

/** Who cites whom, by node number. It has no loops and no parallel edges. */
export class CitationGraph {
  /** The works that each paper cites. */
  readonly references: Lists;
  /** The papers that cite each work, oldest first. */
  readonly citers: Lists;
  private readonly emphases: Lists;
  private readonly nodeCount: Column<Uint32Array>;

  constructor(memory: Memory) {
    this.references = new Lists(memory, 'references');
    this.citers = new Lists(memory, 'citers');
    this.emphases = new Lists(memory, 'emphases');
    this.nodeCount = memory.column('nodeCount', Uint32Array);
    this.nodeCount.grow(1);
  }

  get size(): number {
    return this.nodeCount.cells[0];
  }

  /** Makes sure that the nodes from 0 to `size - 1` exist. */
  grow(size: number): void {
    this.nodeCount.cells[0] = Math.max(this.size, size);
  }

  /** A node's edges in either direction. Two papers that cite each other share two. */
  degree(node: number): number {
    return this.references.size(node) + this.citers.size(node);
  }

  /** The other end of one of a node's `degree` edges: its references come first, then its citers. */
  neighbour(node: number, index: number): number {
    const cited = this.references.size(node);
    return index < cited ? this.references.at(node, index) : this.citers.at(node, index - cited);
  }

  /** Whether either cites the other. It reads two bibliographies, so a much-cited work costs no more than another. */
  adjacent(one: number, other: number): boolean {
    return this.references.of(one).includes(other) || this.references.of(other).includes(one);
  }

  /** How heavily the paper at `index` among a work's citers mentions it, from 0 to 1. */
  emphasis(work: number, index: number): number {
    return this.emphases.at(work, index) / EMPHASIS_STEPS;
  }

  /** Replaces a paper's references, given with the emphasis on each, and returns those that it had before. */
  setReferences(paper: number, references: ReadonlyMap<number, number>): number[] {
    const before = [...this.references.of(paper)];
    for (const work of before) {
      const index = this.citers.of(work).lastIndexOf(paper);
      this.citers.removeAt(work, index);
      this.emphases.removeAt(work, index);
    }
    const others = [...references].filter(([work]) => work !== paper);
    this.references.set(
      paper,
      others.map(([work]) => work),
    );
    for (const [work, emphasis] of others) {
      this.citers.push(work, paper);
      this.emphases.push(work, Math.round(emphasis * EMPHASIS_STEPS));
    }
    return before;
  }
}
