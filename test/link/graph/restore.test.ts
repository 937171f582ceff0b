import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Memory } from '../../../src/link/graph/memory.js';
import { GrowingGraph } from './growing-graph.js';
import { histories } from './histories.js';

const contents = (memory: Memory) =>
  Object.entries(memory.snapshot()).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]);

describe('a restored graph', () => {
  it('continues bit for bit as an unbroken one does', () => {
    const property = fc.property(histories, histories, (early, late) => {
      const unbroken = new GrowingGraph().addAll(early);
      const restored = new GrowingGraph(new Memory(structuredClone(unbroken.memory.snapshot())));
      for (const [seed, arrival] of late.entries())
        expect(restored.add(arrival, seed)).toEqual(unbroken.add(arrival, seed));
      expect(contents(restored.memory)).toEqual(contents(unbroken.memory));
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });
});
