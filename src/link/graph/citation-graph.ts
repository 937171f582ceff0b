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
