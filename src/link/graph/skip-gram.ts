import { DIMENSIONS, Kernel, MAX_ROWS, ROW_BYTES, ROW_CELLS } from './kernel.js';
import type { Column, Memory } from './memory.js';
import type { Random } from './random.js';

export interface SkipGramOptions {
  /** The farthest that a context lies from its centre, in steps. */
  readonly window: number;
  readonly learningRate: number;
}

/** Skip-gram with negative sampling, over a vocabulary of rows that grows while it trains. */
export class SkipGram {
  private readonly rows: Kernel;
  /** Negatives are drawn evenly from here, where each row appears as often as `tickets` says. */
  private readonly urn: Column<Int32Array>;
  private readonly tickets: Column<Uint32Array>;

  constructor(
    memory: Memory,
    private readonly options: SkipGramOptions,
  ) {
    this.rows = memory.keep('skipGram.rows', (saved) => new Kernel(saved));
    this.urn = memory.column('skipGram.urn', Int32Array);
    this.tickets = memory.column('skipGram.tickets', Uint32Array);
  }

  get full(): boolean {
    return this.tickets.length >= MAX_ROWS;
  }

  /** The sum of a row's vector and its context vector, which tells fields apart better than either does. */
  vector(row: number): Float32Array {
    const { cells } = this.rows;
    const start = row * ROW_CELLS;
    const vector = cells.slice(start, start + DIMENSIONS);
    for (let i = 0; i < DIMENSIONS; i++) vector[i] += cells[start + DIMENSIONS + i];
    return vector;
  }

  /** Adds a row whose vector is the mean of its parents', if any, plus word2vec's usual noise. */
  add(parents: readonly number[], random: Random): number {
    const row = this.tickets.length;
    const start = row * ROW_CELLS;
    this.tickets.push(0);
    this.rows.grow(start + ROW_CELLS);
    const { cells } = this.rows;
    for (let i = 0; i < DIMENSIONS; i++) cells[start + i] = (random.fraction() - 0.5) / DIMENSIONS;
    for (const parent of parents) {
      for (let i = 0; i < DIMENSIONS; i++) cells[start + i] += cells[parent * ROW_CELLS + i] / parents.length;
    }
    return row;
  }

  /** Raises a row's weight as a negative to `frequency` ^ 0.75, rounded. It never falls. */
  weigh(row: number, frequency: number): void {
    const weight = Math.round(Math.sqrt(frequency * Math.sqrt(frequency)));
    for (; this.tickets.cells[row] < weight; this.tickets.cells[row]++) this.urn.push(row);
  }

  /** One pass over a sequence of rows, with word2vec's randomly narrowed window. */
  train(rows: readonly number[], random: Random): void {
    for (let centre = 0; centre < rows.length; centre++) {
      const reach = 1 + random.below(this.options.window);
      const last = Math.min(rows.length - 1, centre + reach);
      for (let context = Math.max(0, centre - reach); context <= last; context++) {
        if (rows[context] !== rows[centre]) this.trainPair(rows[centre], rows[context], random);
      }
    }
  }

  private drawNegative(random: Random): number {
    return offsetOf(this.urn.cells[random.below(this.urn.length)]);
  }

  private trainPair(centre: number, context: number, random: Random): void {
    this.rows.trainPair(
      offsetOf(centre),
      offsetOf(context),
      this.drawNegative(random),
      this.drawNegative(random),
      this.drawNegative(random),
      this.drawNegative(random),
      this.drawNegative(random),
      this.options.learningRate,
    );
  }
}

function offsetOf(row: number): number {
  return Math.imul(row, ROW_BYTES);
}
