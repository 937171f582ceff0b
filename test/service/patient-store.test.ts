import { expect, it, onTestFinished } from 'vitest';
import { HeadwaterError } from '../../src/errors.js';
import { retry } from '../../src/kafka/retry.js';
import type { ChangeLog } from '../../src/link/change.js';
import { trace } from '../../src/pipeline.js';
import { loadModel } from '../../src/score/model.js';
import { patientLog, type Turn } from '../../src/service/patient-store.js';
import { openStore } from '../../src/store/open-store.js';
import { fictionalPapers } from './rig/for-test.js';

const turn: Turn = {
  persist: (call) => retry(call, { signal: new AbortController().signal }),
  confirm: async () => {},
};

async function filledStore() {
  const store = await openStore();
  onTestFinished(() => store.close());
  const inputs = fictionalPapers(30).map(([key, xml]) => ({ key, bytes: Buffer.from(xml) }));
  for await (const _ of trace(inputs.slice(0, 5), { store, model: await loadModel() }));
  return store;
}

it('resumes reading the log where an outage broke it off', async () => {
  const store = await filledStore();
  const flaky: ChangeLog = Object.assign(Object.create(store), {
    async *changesAfter(number: number) {
      for await (const logged of store.changesAfter(number)) {
        if (logged.change.number > number + 2) throw new HeadwaterError('UNAVAILABLE', 'down');
        yield logged;
      }
    },
  });
  const numbers: number[] = [];
  for await (const { change } of patientLog(flaky, turn).changesAfter(0)) numbers.push(change.number);
  expect(numbers).toEqual([1, 2, 3, 4, 5]);
});

it('writes nothing once its turn is over', async () => {
  const [full, empty] = [await filledStore(), await openStore()];
  onTestFinished(() => empty.close());
  const replaced = patientLog(empty, {
    ...turn,
    confirm: () => Promise.reject(new HeadwaterError('STALE_WRITER', '')),
  });
  for await (const logged of full.changesAfter(0)) {
    await expect(replaced.append([logged])).rejects.toMatchObject({ code: 'STALE_WRITER' });
  }
  expect(await empty.lastChange()).toBe(0);
});
