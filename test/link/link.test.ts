import fc from 'fast-check';
import { from, lastValueFrom, toArray } from 'rxjs';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { LinkedPaper } from '../../src/link/change.js';
import { link } from '../../src/link/link.js';
import { Writer } from '../../src/link/writer.js';
import { refuse } from '../../src/refusal.js';
import { openStore } from '../../src/store/open-store.js';
import { corpus } from '../fixtures/corpus.js';
import { linkAll, readPaper } from './linking.js';

async function newStore() {
  const store = await openStore();
  onTestFinished(() => store.close());
  return store;
}

const papers = Object.values(corpus(70)).map((text) => readPaper(text));
const work = (title: string) => ({ title, authors: ['Ida Quill'], year: 2018 });

describe('link', () => {
  it('gives the same result whatever the batches, restarts and checkpoints', async () => {
    const expected = await lastValueFrom(from(papers).pipe(link(await newStore()), toArray()));
    const steps = fc.array(fc.record({ size: fc.integer({ min: 1, max: 30 }), restart: fc.boolean() }), {
      maxLength: 6,
    });
    await fc.assert(
      fc.asyncProperty(steps, async (plan) => {
        const store = await newStore();
        let writer = await Writer.open(store);
        const linked = [];
        for (const { size, restart } of [...plan, { size: papers.length, restart: false }]) {
          linked.push(...(await writer.link(papers.slice(linked.length, linked.length + size))));
          await writer.finish();
          if (restart) writer = await Writer.open(store);
        }
        expect(JSON.stringify(linked) === JSON.stringify(expected)).toBe(true);
        expect(await store.loadCheckpoint()).toBeDefined();
      }),
      { seed: 3, numRuns: 4, examples: [[[{ size: 55, restart: true }]]] },
    );
  });

  it('rebuilds from the log when the checkpoint is of another format', async () => {
    const [store, control] = [await newStore(), await newStore()];
    await (await Writer.open(store)).link(papers.slice(0, 9));
    await store.saveCheckpoint({ format: 999, number: 9, columns: { unknown: new Uint8Array(3) } });
    const expected = await (await Writer.open(control)).link(papers.slice(0, 10));
    expect(await (await Writer.open(store)).link([papers[9]])).toEqual([expected[9]]);
  });

  it('lets a standby catch up with what another writer did', async () => {
    const store = await newStore();
    const [active, standby] = [await Writer.open(store), await Writer.open(store)];
    await active.link(papers.slice(0, 5));
    expect(await standby.link([papers[5]])).toMatchObject([{ change: 6 }]);
  });

  it('passes refusals on in their place', async () => {
    const refusal = refuse('bad', new Error('unreadable'));
    const results = await lastValueFrom(from([papers[0], refusal, papers[1]]).pipe(link(await newStore()), toArray()));
    expect(results).toMatchObject([{ change: 1 }, refusal, { change: 2 }]);
  });

  it.each([
    ['two files, as a preprint beside its final version', 'final.xml', [1, 2, 1, 2]],
    ['one file, edited and changed back', 'draft.xml', [1, 2, 3, 4]],
  ])('takes two versions twice from %s', async (_, origin, changes) => {
    const draft = readPaper({ ...work('Tidal sorting'), entries: [work('Tides')] }, 'draft.xml');
    const final = readPaper({ ...work('Tidal sorting'), entries: [work('Tides'), work('Harbours')] }, origin);
    const linked = (await (await Writer.open(await newStore())).link([draft, final, draft, final])) as LinkedPaper[];
    expect(linked.map(({ change }) => change)).toEqual(changes);
    expect(new Set(linked.map(({ id }) => id)).size).toBe(1);
  });
});

describe('graph features', () => {
  const [tides, harbours, fresh] = ['Tides', 'Harbours', 'Something new'].map(work);
  const earlier = [
    { title: 'One', entries: [tides, harbours] },
    { title: 'Two', entries: [tides] },
  ];
  const last = { title: 'Three', entries: [tides, harbours, fresh] };

  it('count only what came before, as shares within the bibliography', () => {
    const changes = linkAll(...earlier, last);
    expect(changes[0].features.citations).toEqual([null, null]);
    expect(changes[2].features.citations).toEqual([1, 0.6309, 0]);
    expect(changes[2].features.coCitation).toEqual([1, 1, 0]);
  });

  it("do not tell whether a cited work's own text is in the corpus", () => {
    const text = (cited: typeof tides, title: string) => ({
      ...cited,
      entries: [{ title, authors: ['Una Balfe'], year: 1990 }],
    });
    const { closeness: withTexts, ...features } = linkAll(
      ...earlier,
      text(harbours, 'Docks'),
      text(fresh, 'Piers'),
      last,
    )[4].features;
    const { closeness: without, ...expected } = linkAll(...earlier, last)[2].features;
    expect(features).toEqual(expected);
    expect(withTexts.map((value) => value === null)).toEqual(without.map((value) => value === null));
  });
});
