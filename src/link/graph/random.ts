const GOLDEN_RATIO = 0x9e3779b9 | 0;

function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** A seeded generator of the SplitMix family, on 32 bits. Consecutive seeds give unrelated sequences. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = scramble(seed | 0);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.state = (this.state + GOLDEN_RATIO) | 0;
    return (scramble(this.state) >>> 0) / 2 ** 32;
  }

  /** An integer from 0 to `limit - 1`. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }
}
