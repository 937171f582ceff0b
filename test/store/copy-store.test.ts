import { expect, it } from 'vitest';
import type { Change, LoggedChange } from '../../src/link/change.js';
import { copyStore } from '../../src/store/copy-store.js';
import { openStore } from '../../src/store/open-store.js';
import { collect, fill, history } from './history.js';

async function storeWith(changes: LoggedChange<Change>[]) {
  const store = await openStore();
  await fill(store, changes);
  return store;
}

it('resumes a copy that was cut short', async () => {
  const [source, target] = await Promise.all([storeWith(history(80)), openStore()]);
  await source.saveCheckpoint({ format: 1, number: 70, columns: { a: Uint8Array.of(1, 2) } });
  await expect(copyStore(source, target, () => expect.fail('cut short'))).rejects.toThrow('cut short');
  expect(await copyStore(source, target)).toMatchObject({ changes: 48, checkpoint: true });
  expect(await copyStore(source, target)).toMatchObject({ changes: 0 });
  expect(await target.readGraph()).toEqual(await source.readGraph());
  expect(await collect(target.rankings())).toEqual(await collect(source.rankings()));
  expect(await target.loadCheckpoint()).toEqual(await source.loadCheckpoint());
});

it('refuses a target whose history differs anywhere, or is longer', async () => {
  const [first, ...rest] = history(5);
  const source = await storeWith([first, ...rest.slice(0, 2)]);
  const diverged = await storeWith([{ ...first, change: { ...first.change, digest: 'other' } }, rest[0]]);
  await expect(copyStore(source, diverged)).rejects.toThrow('different history');
  expect(await diverged.lastChange()).toBe(2);
  await expect(copyStore(source, await storeWith([first, ...rest]))).rejects.toThrow('has 5 changes');
});
