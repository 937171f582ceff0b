import type { Column, Memory } from '../graph/memory.js';
import { KeyIndex } from '../resolve/key-index.js';

/** Numbers catalogues' keys from 0 without keeping their text. Two 32-bit hashes tell one from another. */
export class RecordKeys {
  private readonly index: KeyIndex;
  private readonly checks: Column<Int32Array>;

  constructor(memory: Memory) {
    this.index = new KeyIndex(memory, 'catalogue.keys');
    this.checks = memory.column('catalogue.checks', Int32Array);
  }

  find(key: string): number | undefined {
    const check = secondHash(key);
    return this.index.find(key, Number.POSITIVE_INFINITY).find((slot) => this.checks.cells[slot] === check);
  }

  findOrAdd(key: string): number {
    const known = this.find(key);
    if (known !== undefined) return known;
    const slot = this.checks.length;
    this.checks.push(secondHash(key));
    this.index.add(key, slot);
    return slot;
  }
}

function secondHash(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash;
}
