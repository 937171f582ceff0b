import type { Column, Memory } from './memory.js';

/** One growable list of integers for each node, packed in one pool. A full list moves to a slot twice its size. */
export class Lists {
  private readonly starts: Column<Uint32Array>;
  private readonly sizes: Column<Uint32Array>;
  private readonly capacities: Column<Uint32Array>;
  private readonly pool: Column<Int32Array>;

  constructor(memory: Memory, name: string) {
    this.starts = memory.column(`${name}.starts`, Uint32Array);
    this.sizes = memory.column(`${name}.sizes`, Uint32Array);
    this.capacities = memory.column(`${name}.capacities`, Uint32Array);
    this.pool = memory.column(`${name}.pool`, Int32Array);
  }

  size(node: number): number {
    return node < this.sizes.length ? this.sizes.cells[node] : 0;
  }

  at(node: number, index: number): number {
    return this.pool.cells[this.starts.cells[node] + index];
  }

  /** A view, valid until the next write. */
  of(node: number): Int32Array {
    const start = node < this.starts.length ? this.starts.cells[node] : 0;
    return this.pool.cells.subarray(start, start + this.size(node));
  }

  push(node: number, value: number): void {
    const size = this.size(node);
    this.reserve(node, size + 1, Math.max(1, size * 2));
    this.pool.cells[this.starts.cells[node] + size] = value;
    this.sizes.cells[node] = size + 1;
  }

  set(node: number, values: readonly number[]): void {
    this.reserve(node, values.length, values.length);
    this.pool.cells.set(values, this.starts.cells[node]);
    this.sizes.cells[node] = values.length;
  }

  removeAt(node: number, index: number): void {
    this.of(node).copyWithin(index, index + 1);
    this.sizes.cells[node] -= 1;
  }

  private reserve(node: number, needed: number, capacity: number): void {
    for (const column of [this.starts, this.sizes, this.capacities]) column.grow(node + 1);
    if (needed <= this.capacities.cells[node]) return;
    const start = this.pool.length;
    this.pool.grow(start + capacity);
    this.pool.cells.set(this.of(node), start);
    this.starts.cells[node] = start;
    this.capacities.cells[node] = capacity;
  }
}
