import fc from 'fast-check';
import { identity, pipe } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { inBatches } from '../../src/flow/in-batches.js';
import { mapInOrder } from '../../src/flow/map-in-order.js';
import { pullThrough } from '../../src/flow/pull-through.js';
import { turns } from './turns.js';

class Endless {
  read = 0;
  closed = false;

  *[Symbol.iterator](): Generator<number> {
    try {
      while (true) yield this.read++;
    } finally {
      this.closed = true;
    }
  }
}

async function drain<T>(results: AsyncIterable<T>, seen: T[] = []): Promise<T[]> {
  for await (const result of results) seen.push(result);
  return seen;
}

describe('pullThrough', () => {
  it('yields every result in order, whatever the limit and the batch size', async () => {
    const size = fc.integer({ min: 1, max: 8 });
    const property = fc.asyncProperty(
      fc.array(fc.nat(), { maxLength: 30 }),
      size,
      size,
      async (values, limit, batch) => {
        const operator = pipe(
          mapInOrder(async (value: number) => (value % 3 === 0 ? turns().then(() => value) : value)),
          inBatches(batch, async (pile: number[]) => pile.map(String)),
        );
        expect(await drain(pullThrough(values, operator, limit))).toEqual(values.map(String));
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  it('ends on an empty source', async () => {
    expect(await drain(pullThrough([], identity, 3))).toEqual([]);
  });

  it('reads nothing until asked, and no further than the limit while the caller stalls', async () => {
    const source = new Endless();
    const results = pullThrough(source, identity, 3);
    for (const read of [0, 3, 4, 5]) {
      await turns();
      expect(source.read).toBe(read);
      await results.next();
    }
    await results.return(undefined);
  });

  it('closes the source when the caller returns early', async () => {
    const source = new Endless();
    for await (const result of pullThrough(source, identity, 3)) if (result === 4) break;
    await turns();
    expect(source.closed).toBe(true);
    expect(source.read).toBeLessThanOrEqual(7);
  });

  it("throws the source's failure after the results that came before it", async () => {
    async function* failing() {
      yield* [1, 2];
      throw new Error('source');
    }
    const seen: number[] = [];
    await expect(drain(pullThrough(failing(), identity, 5), seen)).rejects.toThrow('source');
    expect(seen).toEqual([1, 2]);
  });

  it("throws the operator's failure, and closes the source", async () => {
    const source = new Endless();
    const operator = mapInOrder(async (value: number) => (value < 2 ? value : Promise.reject(new Error('work'))));
    const seen: number[] = [];
    await expect(drain(pullThrough(source, operator, 3), seen)).rejects.toThrow('work');
    await turns();
    expect([seen, source.closed]).toEqual([[0, 1], true]);
  });
});
