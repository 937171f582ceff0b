import { concat, EMPTY, firstValueFrom, interval, lastValueFrom, of, Subject, take, throwError, toArray } from 'rxjs';
import { describe, expect, it, vi } from 'vitest';
import { mapInOrder } from '../../src/flow/map-in-order.js';
import { turns } from './turns.js';

const double = async (value: number) => value * 2;

describe('mapInOrder', () => {
  it('starts all work at once, and emits in order whichever ends first', async () => {
    const gates = [0, 1, 2].map(() => new Subject<string>());
    const seen: string[] = [];
    of(...gates)
      .pipe(mapInOrder((gate) => firstValueFrom(gate)))
      .subscribe((value) => seen.push(value));
    gates[2].next('c');
    gates[1].next('b');
    await turns();
    expect(seen).toEqual([]);
    gates[0].next('a');
    await turns();
    expect(seen).toEqual(['a', 'b', 'c']);
  });

  it('completes on an empty source', async () => {
    expect(await lastValueFrom(EMPTY.pipe(mapInOrder(double), toArray()))).toEqual([]);
  });

  it('emits from an endless source', async () => {
    expect(await lastValueFrom(interval(0).pipe(mapInOrder(double), take(3), toArray()))).toEqual([0, 2, 4]);
  });

  it('reports failed work in its turn, and leaves no later failure unhandled', async () => {
    const [next, error] = [vi.fn(), vi.fn()];
    const work = (value: number) => (value === 0 ? turns().then(() => 'first') : Promise.reject(value));
    of(0, 1, 2).pipe(mapInOrder(work)).subscribe({ next, error });
    await vi.waitFor(() => expect(error.mock.calls).toEqual([[1]]));
    expect(next.mock.calls).toEqual([['first']]);
  });

  it("passes on the source's failure", async () => {
    const source = concat(
      of(1),
      throwError(() => new Error('source')),
    );
    await expect(lastValueFrom(source.pipe(mapInOrder(double)))).rejects.toThrow('source');
  });
});
