import type { Column, Memory } from './memory.js';
import type { Random } from './random.js';

export const DIMENSIONS = 64;

export interface SkipGramOptions {
  /** The farthest that a context lies from its centre, in steps. */
  readonly window: number;
  readonly learningRate: number;
}

const SIGMOID_LIMIT = 8;
const SIGMOID_STEPS_PER_UNIT = 64;
const SIGMOIDS = Float32Array.from(
  { length: 2 * SIGMOID_LIMIT * SIGMOID_STEPS_PER_UNIT },
  (_, step) => 1 / (1 + Math.exp(SIGMOID_LIMIT - (step + 0.5) / SIGMOID_STEPS_PER_UNIT)),
);

function sigmoid(x: number): number {
  const step = ((x + SIGMOID_LIMIT) * SIGMOID_STEPS_PER_UNIT) | 0;
  if (step < 0) return 0;
  return step < SIGMOIDS.length ? SIGMOIDS[step] : 1;
}

/** Skip-gram with negative sampling, over a vocabulary of rows that grows while it trains. */
export class SkipGram {
  private readonly inputs: Column<Float32Array>;
  private readonly outputs: Column<Float32Array>;
  /** Negatives are drawn evenly from here, where each row appears as often as `tickets` says. */
  private readonly urn: Column<Int32Array>;
  private readonly tickets: Column<Uint32Array>;

  constructor(
    memory: Memory,
    private readonly options: SkipGramOptions,
  ) {
    this.inputs = memory.column('skipGram.inputs', Float32Array);
    this.outputs = memory.column('skipGram.outputs', Float32Array);
    this.urn = memory.column('skipGram.urn', Int32Array);
    this.tickets = memory.column('skipGram.tickets', Uint32Array);
  }

  /** A copy. */
  vector(row: number): Float32Array {
    return this.inputs.cells.slice(row * DIMENSIONS, (row + 1) * DIMENSIONS);
  }

  /** Adds a row whose vector is the mean of its parents', if any, plus word2vec's usual noise. */
  add(parents: readonly number[], random: Random): number {
    const row = this.tickets.length;
    const start = row * DIMENSIONS;
    this.tickets.push(0);
    this.inputs.grow(start + DIMENSIONS);
    this.outputs.grow(start + DIMENSIONS);
    const inputs = this.inputs.cells;
    for (let i = 0; i < DIMENSIONS; i++) inputs[start + i] = (random.fraction() - 0.5) / DIMENSIONS;
    for (const parent of parents) {
      for (let i = 0; i < DIMENSIONS; i++) inputs[start + i] += inputs[parent * DIMENSIONS + i] / parents.length;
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
    return this.urn.cells[random.below(this.urn.length)] * DIMENSIONS;
  }

  /**
   * The context and the five negatives share two loops, so that the centre is read twice instead of twelve times.
   * `| 0` spares each index an overflow check.
   */
  private trainPair(centre: number, context: number, random: Random): void {
    const inputs = this.inputs.cells;
    const outputs = this.outputs.cells;
    const input = centre * DIMENSIONS;
    const at0 = context * DIMENSIONS;
    const at1 = this.drawNegative(random);
    const at2 = this.drawNegative(random);
    const at3 = this.drawNegative(random);
    const at4 = this.drawNegative(random);
    const at5 = this.drawNegative(random);

    let dot0 = 0;
    let dot1 = 0;
    let dot2 = 0;
    let dot3 = 0;
    let dot4 = 0;
    let dot5 = 0;
    for (let i = 0; i < DIMENSIONS; i++) {
      const x = inputs[(input + i) | 0];
      dot0 += x * outputs[(at0 + i) | 0];
      dot1 += x * outputs[(at1 + i) | 0];
      dot2 += x * outputs[(at2 + i) | 0];
      dot3 += x * outputs[(at3 + i) | 0];
      dot4 += x * outputs[(at4 + i) | 0];
      dot5 += x * outputs[(at5 + i) | 0];
    }

    const rate = this.options.learningRate;
    const step0 = rate * sigmoid(-dot0);
    const step1 = at1 === at0 ? 0 : -rate * sigmoid(dot1);
    const step2 = at2 === at0 ? 0 : -rate * sigmoid(dot2);
    const step3 = at3 === at0 ? 0 : -rate * sigmoid(dot3);
    const step4 = at4 === at0 ? 0 : -rate * sigmoid(dot4);
    const step5 = at5 === at0 ? 0 : -rate * sigmoid(dot5);
    for (let i = 0; i < DIMENSIONS; i++) {
      const x = inputs[(input + i) | 0];
      const y0 = outputs[(at0 + i) | 0];
      outputs[(at0 + i) | 0] = y0 + step0 * x;
      const y1 = outputs[(at1 + i) | 0];
      outputs[(at1 + i) | 0] = y1 + step1 * x;
      const y2 = outputs[(at2 + i) | 0];
      outputs[(at2 + i) | 0] = y2 + step2 * x;
      const y3 = outputs[(at3 + i) | 0];
      outputs[(at3 + i) | 0] = y3 + step3 * x;
      const y4 = outputs[(at4 + i) | 0];
      outputs[(at4 + i) | 0] = y4 + step4 * x;
      const y5 = outputs[(at5 + i) | 0];
      outputs[(at5 + i) | 0] = y5 + step5 * x;
      inputs[(input + i) | 0] = x + step0 * y0 + step1 * y1 + step2 * y2 + step3 * y3 + step4 * y4 + step5 * y5;
    }
  }
}
