import type { Description } from '../read/paper.js';
import type { Column, Memory } from './graph/memory.js';
import { KeyIndex } from './resolve/key-index.js';
import { authorKey } from './resolve/names.js';

/** How often the works of each author have been cited. A work counts for its first two authors and its last. */
export class AuthorCitations {
  private readonly slots: KeyIndex;
  private readonly counts: Column<Uint32Array>;

  constructor(memory: Memory) {
    this.slots = new KeyIndex(memory, 'authors.slots');
    this.counts = memory.column('authors.counts', Uint32Array);
  }

  add(work: Description, citations: 1 | -1): void {
    for (const key of leadingAuthors(work)) {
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
    const slots = leadingAuthors(work).flatMap((key) => this.slots.find(key, 1));
    return slots.reduce((sum, slot) => sum + this.counts.cells[slot], 0);
  }
}

function leadingAuthors({ authors }: Description): string[] {
  return authors.filter((_, position) => position < 2 || position === authors.length - 1).map(authorKey);
}
