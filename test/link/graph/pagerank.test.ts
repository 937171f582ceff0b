import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { ERROR_BOUND } from '../../../src/link/graph/pagerank.js';
import { distanceToBatch } from './batch-pagerank.js';
import { type Arrival, GrowingGraph } from './growing-graph.js';
import { histories } from './histories.js';

const untrained = () => new GrowingGraph(undefined, { walksPerPaper: 0 });

describe('PageRank', () => {
  it('gives 1 to a node that is unseen or uncited, and shares 0.85 of it among its references', () => {
    const { pagerank } = untrained().addAll([[0, [1, 2]]]);
    expect([0, 1, 2, 999].map((node) => pagerank.value(node))).toEqual([1, 1.425, 1.425, 1]);
  });

  it('stays within its bound of the batch result', () => {
    const property = fc.property(histories, (history) => {
      const { graph, pagerank } = untrained().addAll(history);
      expect(distanceToBatch(graph, pagerank)).toBeLessThanOrEqual(ERROR_BOUND);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('leaves the value of a cited work alone when its own references arrive', () => {
    const growing = untrained().addAll([[0, [1]]]);
    expect(growing.add([1, [2]])).toEqual([2]);
    expect(growing.pagerank.value(1)).toBe(1.85);
    expect(growing.pagerank.value(2)).toBeCloseTo(1 + 0.85 * 1.85, 12);
  });

  it('returns exactly the new nodes and those that have moved by more than 1%', () => {
    const property = fc.property(histories, (history) => {
      const growing = untrained();
      const stored: number[] = [];
      for (const arrival of history) {
        const moved = growing.add(arrival);
        const values = Array.from({ length: growing.graph.size }, (_, node) => growing.pagerank.value(node));
        const stale = [...values.keys()].filter(
          (node) => stored[node] === undefined || Math.abs(values[node] - stored[node]) > 0.01 * stored[node],
        );
        expect(moved.toSorted((a, b) => a - b)).toEqual(stale);
        for (const node of moved) stored[node] = values[node];
      }
    });
    fc.assert(property, { seed: 2 });
  });

  it('reads only the near end of a long chain', () => {
    const growing = untrained().addAll(Array.from({ length: 2000 }, (_, node): Arrival => [node + 1, [node]]));
    const reads = vi.spyOn(growing.graph.references, 'of');
    growing.add([2001, [2000]]);
    expect(reads.mock.calls.length).toBeLessThan(100);
  });
});
