import { sum } from '../../numbers.js';
import { instantiate, wasmMemory } from '../../wasm.js';
import type { Split } from './tree-dump.js';

/** How many rows are tested at once. */
export const LANES = 4;
const WORD_BYTES = 4;

/** Finds the outcomes of every tree's tests. Its memory holds the rows' cells, then the patterns, then the tests. */
export class Patterns {
  /** Each column twice: with unknown values as NaN, which goes left at any threshold, then as infinity. */
  private readonly cells: Float32Array;
  private readonly found: Int32Array;
  private readonly run: () => void;

  constructor(trees: readonly (readonly Split[])[], columns: number) {
    const foundAt = 2 * columns * LANES;
    const testsAt = foundAt + trees.length * LANES;
    const memory = wasmMemory(WORD_BYTES * (testsAt + sum(trees, (tests) => 1 + 2 * tests.length)));
    const [integers, floats] = [new Int32Array(memory.buffer), new Float32Array(memory.buffer)];
    let at = testsAt;
    for (const tests of trees) {
      integers[at++] = tests.length;
      for (const [column, threshold, missingLeft] of tests.toReversed()) {
        integers[at++] = (2 * column + Number(!missingLeft)) * LANES * WORD_BYTES;
        floats[at] = threshold;
        // Rounded down to single precision, a threshold splits single-precision values as it did before.
        if (floats[at] > threshold) integers[at] += threshold > 0 ? -1 : 1;
        at += 1;
      }
    }
    this.cells = floats.subarray(0, foundAt);
    this.found = integers.subarray(foundAt, testsAt);
    const { find } = instantiate<{ find: (...offsets: number[]) => void }>('score/model/patterns', memory);
    this.run = () => find(testsAt * WORD_BYTES, foundAt * WORD_BYTES, testsAt * WORD_BYTES);
  }

  /** By tree, then by row: a bit for each test, set when the row goes right. Valid until the next call. */
  of(rows: readonly Float32Array[]): Int32Array {
    const { cells } = this;
    for (const [lane, row] of rows.entries()) {
      for (let column = 0; column < row.length; column++) {
        const value = row[column];
        cells[2 * column * LANES + lane] = value;
        cells[(2 * column + 1) * LANES + lane] = Number.isNaN(value) ? Number.POSITIVE_INFINITY : value;
      }
    }
    this.run();
    return this.found;
  }
}
