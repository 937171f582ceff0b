import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/link/graph/random.js';
import { walk } from '../../../src/link/graph/walks.js';
import { graphOf } from './growing-graph.js';

describe('walk', () => {
  // After the step from 0 to 1, node 0 is the way back, 2 and 3 are next to 0, and 4 and 5 lead away.
  const graph = graphOf([
    [0, [1, 2]],
    [1, [2, 4]],
    [3, [0, 1]],
    [5, [1]],
  ]);

  it.each([
    [1, 1.1],
    [0.25, 4],
    [4, 0.25],
    [2, 3],
  ])('weighs steps by 1/p, 1 and 1/q, with p = %d and q = %d', (p, q) => {
    const random = new Random(1);
    const walks = Array.from({ length: 300_000 }, () => walk(graph, 0, { walkLength: 3, p, q }, random));
    const thirds = walks.filter((nodes) => nodes[1] === 1).map((nodes) => nodes[2]);
    expect(thirds.length / walks.length).toBeCloseTo(1 / 3, 2);
    const weights = [1 / p, 0, 1, 1, 1 / q, 1 / q];
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [node, weight] of weights.entries()) {
      expect(thirds.filter((third) => third === node).length / thirds.length).toBeCloseTo(weight / total, 2);
    }
  });

  it('turns back at a dead end, and stays put on a lone node', () => {
    const pair = graphOf([[2, [1]]]);
    const options = { walkLength: 4, p: Number.POSITIVE_INFINITY, q: 1 };
    expect(walk(pair, 1, options, new Random(1))).toEqual([1, 2, 1, 2]);
    expect(walk(pair, 0, options, new Random(1))).toEqual([0]);
  });
});
