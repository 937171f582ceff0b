import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/link/graph/random.js';

const DRAWS = 50_000;

function expectEven(draw: (index: number) => number, outcomes: number): void {
  const counts = Array(outcomes).fill(0);
  for (let index = 0; index < DRAWS; index++) counts[draw(index)]++;
  expect(counts).toHaveLength(outcomes);
  for (const count of counts) expect(count / DRAWS).toBeCloseTo(1 / outcomes, 2);
}

describe('Random', () => {
  it('draws pairs evenly', () => {
    const random = new Random(0);
    expectEven(() => 4 * random.below(4) + random.below(4), 16);
  });

  it('gives unrelated draws for consecutive seeds', () => {
    expectEven((seed) => 4 * new Random(seed).below(4) + new Random(seed + 1).below(4), 16);
  });
});
