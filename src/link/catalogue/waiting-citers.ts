import type { Column, Memory } from '../graph/memory.js';

/** For each record still to come, the works that cite it: linked lists whose cells are used again once released. */
export class WaitingCiters {
  /** Cells count from 1, so that 0 ends a list. */
  private readonly heads: Column<Uint32Array>;
  /** Cell 0 heads the list of free cells. */
  private readonly next: Column<Uint32Array>;
  private readonly citers: Column<Uint32Array>;

  constructor(memory: Memory) {
    this.heads = memory.column('catalogue.waiting.heads', Uint32Array);
    this.next = memory.column('catalogue.waiting.next', Uint32Array);
    this.citers = memory.column('catalogue.waiting.citers', Uint32Array);
    this.next.grow(1);
  }

  add(slot: number, citer: number): void {
    const cell = this.next.cells[0] || this.next.length;
    this.heads.grow(slot + 1);
    this.next.grow(cell + 1);
    this.citers.grow(cell + 1);
    this.next.cells[0] = this.next.cells[cell];
    this.next.cells[cell] = this.heads.cells[slot];
    this.citers.cells[cell] = citer;
    this.heads.cells[slot] = cell;
  }

  release(slot: number): number[] {
    this.heads.grow(slot + 1);
    const [heads, next] = [this.heads.cells, this.next.cells];
    const citers: number[] = [];
    for (let cell = heads[slot]; cell !== 0; cell = heads[slot]) {
      citers.push(this.citers.cells[cell]);
      heads[slot] = next[cell];
      next[cell] = next[0];
      next[0] = cell;
    }
    return citers;
  }
}
