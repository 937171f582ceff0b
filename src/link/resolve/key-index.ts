import { hash32 } from '../../hash.js';
import type { Column, Memory } from '../graph/memory.js';

/** A hash table from a key to many integers. Only 32-bit hashes are kept, so callers check what they find. */
export class KeyIndex {
  /** Slots count from 1, so that 0 ends a chain. */
  private readonly buckets: Column<Uint32Array>;
  private readonly next: Column<Uint32Array>;
  private readonly hashes: Column<Uint32Array>;
  private readonly values: Column<Uint32Array>;

  constructor(memory: Memory, name: string) {
    this.buckets = memory.column(`${name}.buckets`, Uint32Array);
    this.next = memory.column(`${name}.next`, Uint32Array);
    this.hashes = memory.column(`${name}.hashes`, Uint32Array);
    this.values = memory.column(`${name}.values`, Uint32Array);
    this.buckets.grow(1024);
    for (const column of [this.next, this.hashes, this.values]) column.grow(1);
  }

  add(key: string, value: number): void {
    this.hashes.push(hash32(key));
    this.values.push(value);
    this.next.push(0);
    const slots = this.next.length;
    if (slots <= this.buckets.length) {
      this.chain(slots - 1);
      return;
    }
    this.buckets.grow(this.buckets.length * 2);
    this.buckets.cells.fill(0);
    for (let slot = 1; slot < slots; slot++) this.chain(slot);
  }

  /** The newest values under a key, newest first. */
  find(key: string, limit: number): number[] {
    const hash = hash32(key);
    const found: number[] = [];
    let slot = this.buckets.cells[this.bucketOf(hash)];
    for (; slot !== 0 && found.length < limit; slot = this.next.cells[slot]) {
      if (this.hashes.cells[slot] === hash) found.push(this.values.cells[slot]);
    }
    return found;
  }

  private bucketOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.buckets.length - 1);
  }

  private chain(slot: number): void {
    const bucket = this.bucketOf(this.hashes.cells[slot]);
    this.next.cells[slot] = this.buckets.cells[bucket];
    this.buckets.cells[bucket] = slot;
  }
}
