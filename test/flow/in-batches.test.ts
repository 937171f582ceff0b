import { concat, EMPTY, firstValueFrom, lastValueFrom, NEVER, of, range, Subject, throwError, toArray } from 'rxjs';
import { describe, expect, it, vi } from 'vitest';
import { inBatches } from '../../src/flow/in-batches.js';
import { turns } from './turns.js';

const echo = async (batch: number[]) => batch;

describe('inBatches', () => {
  it('cuts a burst into full batches, and emits their results singly and in order', async () => {
    const work = vi.fn(echo);
    expect(await lastValueFrom(range(7).pipe(inBatches(3, work), toArray()))).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(work.mock.calls.map(([batch]) => batch)).toEqual([[0, 1, 2], [3, 4, 5], [6]]);
  });

  it('runs one batch at a time, and piles up what comes meanwhile', async () => {
    const [source, gate] = [new Subject<number>(), new Subject<number[]>()];
    const work = vi.fn((_: number[]) => firstValueFrom(gate));
    source.pipe(inBatches(10, work)).subscribe();
    for (const value of [1, 2, 3]) {
      source.next(value);
      await turns();
    }
    expect(work.mock.calls).toEqual([[[1]]]);
    gate.next([]);
    await turns();
    expect(work.mock.calls).toEqual([[[1]], [[2, 3]]]);
  });

  it('does no work for an empty source', async () => {
    const work = vi.fn(echo);
    expect(await lastValueFrom(EMPTY.pipe(inBatches(3, work), toArray()))).toEqual([]);
    expect(work).not.toHaveBeenCalled();
  });

  it('does not hold back a lone value of an endless source', async () => {
    expect(await firstValueFrom(concat(of(1), NEVER).pipe(inBatches(100, echo)))).toBe(1);
  });

  it('starts no batch after one has failed', async () => {
    const work = vi.fn(() => Promise.reject(new Error('work')));
    await expect(lastValueFrom(range(7).pipe(inBatches(3, work)))).rejects.toThrow('work');
    await turns();
    expect(work).toHaveBeenCalledOnce();
  });

  it("passes on the source's failure", async () => {
    const source = concat(
      of(1),
      throwError(() => new Error('source')),
    );
    await expect(lastValueFrom(source.pipe(inBatches(3, echo)))).rejects.toThrow('source');
  });

  it('gives each subscriber a pile of its own', async () => {
    const batched = range(2).pipe(inBatches(10, echo), toArray());
    expect(await Promise.all([lastValueFrom(batched), lastValueFrom(batched)])).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });
});
