import type { Description } from '../read/paper.js';
import type { Column, Memory } from './graph/memory.js';
import { KeyIndex } from './resolve/key-index.js';
import { authorKey, seriesKey } from './resolve/names.js';

/** How often the works that go under each name, such as an author's, have been cited. */
export class NameCitations {
  private readonly slots: KeyIndex;
  private readonly counts: Column<Uint32Array>;

  constructor(
    memory: Memory,
    name: string,
    private readonly keysOf: (work: Description) => string[],
  ) {
    this.slots = new KeyIndex(memory, `${name}.slots`);
    this.counts = memory.column(`${name}.counts`, Uint32Array);
  }

  add(work: Description, citations: number): void {
    for (const key of this.keysOf(work)) {
      let [slot] = this.slots.find(key, 1);
      if (slot === undefined) {
        slot = this.counts.length;
        this.counts.push(0);
        this.slots.add(key, slot);
      }
      this.counts.cells[slot] = Math.max(0, this.counts.cells[slot] + citations);
    }
  }

  of(work: Description): number {
    const slots = this.keysOf(work).flatMap((key) => this.slots.find(key, 1));
    return slots.reduce((sum, slot) => sum + this.counts.cells[slot], 0);
  }
}

/** A work counts for its first two authors and its last. */
export function leadingAuthors({ authors }: Description): string[] {
  return authors.filter((_, position) => position < 2 || position === authors.length - 1).map(authorKey);
}

export function venueSeries({ venue }: Description): string[] {
  const key = venue && seriesKey(venue);
  return key ? [key] : [];
}
