import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Lists } from '../../../src/link/graph/lists.js';
import { Memory } from '../../../src/link/graph/memory.js';

const step = fc.record({
  action: fc.constantFrom('push', 'set', 'remove', 'restore'),
  node: fc.nat(4),
  values: fc.array(fc.integer(), { maxLength: 40 }),
  place: fc.nat(),
});

describe('Lists', () => {
  it('behaves as an array of arrays, across restores', () => {
    const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      let memory = new Memory();
      let lists = new Lists(memory, 'lists');
      const model = Array.from({ length: 6 }, (): number[] => []);
      for (const { action, node, values, place } of steps) {
        if (action === 'push') {
          for (const value of values) lists.push(node, value);
          model[node].push(...values);
        } else if (action === 'set') {
          lists.set(node, values);
          model[node] = [...values];
        } else if (action === 'restore') {
          memory = new Memory(memory.snapshot());
          lists = new Lists(memory, 'lists');
        } else if (model[node].length > 0) {
          lists.removeAt(node, place % model[node].length);
          model[node].splice(place % model[node].length, 1);
        }
      }
      expect(model.map((_, node) => [...lists.of(node)])).toEqual(model);
      expect(model.map((_, node) => Array.from({ length: lists.size(node) }, (_, i) => lists.at(node, i)))).toEqual(
        model,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});
