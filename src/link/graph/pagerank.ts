import type { CitationGraph } from './citation-graph.js';
import type { Column, Memory } from './memory.js';

export const DAMPING = 0.85;

/** The greatest L1 distance between the normalised values and the exact PageRank. */
export const ERROR_BOUND = 1e-3;

// Residuals of r leave an error of at most r·d/(1 - d), and normalising at most doubles it.
const RESIDUAL_SHARE = (ERROR_BOUND * (1 - DAMPING)) / (2 * DAMPING);
const REPORTED_SHARE = 0.01;

const TOUCHED = 1;
const QUEUED = 2;

/**
 * PageRank by local pushes on p(v) = 1 + 0.85 · Σ p(u) / out(u), over the papers u that cite v.
 * A work that nobody cites has 1, and p / Σp is the usual PageRank.
 */
export class PageRank {
  /** Each node's value, less the 1 that it starts with. */
  private readonly received: Column<Float64Array>;
  /** The value that a paper's references were last told of. The rest of its value is its residual. */
  private readonly sent: Column<Float64Array>;
  private readonly reported: Column<Float64Array>;
  /** All zero between updates. */
  private readonly marks: Column<Uint8Array>;
  private touched: number[] = [];
  private queue: number[] = [];

  constructor(
    memory: Memory,
    private readonly graph: CitationGraph,
  ) {
    this.received = memory.column('pagerank.received', Float64Array);
    this.sent = memory.column('pagerank.sent', Float64Array);
    this.reported = memory.column('pagerank.reported', Float64Array);
    this.marks = memory.column('pagerank.marks', Uint8Array);
  }

  value(node: number): number {
    return node < this.received.length ? 1 + this.received.cells[node] : 1;
  }

  /**
   * Takes in a paper's present references, given those that it had before. Returns the nodes that are new since the
   * last update, and those whose value has moved by more than 1% since they were last returned.
   */
  update(paper: number, before: readonly number[]): number[] {
    for (let node = this.growColumns(); node < this.graph.size; node++) this.touch(node);

    this.spread(Int32Array.from(before), -this.sent.cells[paper]);
    this.sent.cells[paper] = 0;
    this.push(paper);
    this.settle();
    return this.report();
  }

  /** Takes in new nodes that have no edges, without ever returning them as new. */
  admitUncited(): void {
    const known = this.growColumns();
    this.reported.cells.fill(1, known, this.graph.size);
  }

  /** Returns how many nodes there were. */
  private growColumns(): number {
    const known = this.received.length;
    for (const column of [this.received, this.sent, this.reported, this.marks]) column.grow(this.graph.size);
    return known;
  }

  private settle(): void {
    while (this.queue.length > 0) {
      const round = this.queue;
      this.queue = [];
      for (const node of round) {
        this.marks.cells[node] &= ~QUEUED;
        this.push(node);
      }
    }
  }

  private push(node: number): void {
    const value = this.value(node);
    const residual = value - this.sent.cells[node];
    this.sent.cells[node] = value;
    this.spread(this.graph.references.of(node), residual);
  }

  private spread(works: Int32Array, amount: number): void {
    const share = (DAMPING * amount) / works.length;
    const received = this.received.cells;
    const sent = this.sent.cells;
    const marks = this.marks.cells;
    for (let index = 0; index < works.length; index++) {
      const work = works[index];
      received[work] += share;
      this.touch(work);
      if (marks[work] & QUEUED || this.graph.references.size(work) === 0) continue;
      const value = 1 + received[work];
      if (Math.abs(value - sent[work]) > RESIDUAL_SHARE * value) {
        marks[work] |= QUEUED;
        this.queue.push(work);
      }
    }
  }

  private touch(node: number): void {
    if (this.marks.cells[node] & TOUCHED) return;
    this.marks.cells[node] |= TOUCHED;
    this.touched.push(node);
  }

  private report(): number[] {
    const reported = this.reported.cells;
    const moved: number[] = [];
    for (const node of this.touched) {
      this.marks.cells[node] = 0;
      const value = this.value(node);
      if (Math.abs(value - reported[node]) > REPORTED_SHARE * reported[node]) {
        reported[node] = value;
        moved.push(node);
      }
    }
    this.touched = [];
    return moved;
  }
}
