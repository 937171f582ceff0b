import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { firstValueFrom, take, toArray } from 'rxjs';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../deploy/launcher/ports.js';
import { type Ranking, type SubscribeOptions, subscribe } from '../../src/index.js';
import { headwater, jsonLines, ROOT } from '../cli/program.js';
import type { Deployment, Pair } from '../service/rig/deployment.js';
import { eventually } from '../service/rig/eventually.js';
import { deploy } from '../service/rig/for-test.js';
import { describeWithServices } from '../services/suites.js';

function ranking(key: string, scores: readonly number[] = [0.5]): Pair {
  const value: Ranking = {
    schema: 1,
    paper: { id: key, key, title: key, year: null, yearEstimated: false, unlinkedMarkers: 0 },
    model: { id: 'model', profile: 'fast' },
    edges: scores.map((score, index) => ({
      ref: `b${index}`,
      rank: index + 1,
      score,
      source: false,
      mentions: 1,
      work: { id: `w${index}`, title: `Work ${index}`, year: null, match: 'new' },
    })),
    warnings: [],
  };
  return [key, JSON.stringify(value)];
}

function first(count: number, { brokers, topicPrefix }: Deployment, options: SubscribeOptions): Promise<Ranking[]> {
  return firstValueFrom(subscribe({ brokers, topicPrefix, ...options }).pipe(take(count), toArray()));
}

describeWithServices('subscribing', ({ brokers }) => {
  async function holding(...pairs: Pair[]): Promise<Deployment> {
    const deployment = deploy(brokers);
    await deployment.createTopics();
    await deployment.send('rankings', pairs);
    return deployment;
  }

  it('filters edges by score and rank, and skips what is not a ranking', async () => {
    const deployment = await holding(
      ranking('a', [0.9, 0.8, 0.7]),
      ranking('b', [0.2]),
      ['c', '{'],
      ['d', null],
      ranking('e', [0.6, 0.1]),
    );
    const warnings: string[] = [];
    const options = {
      fromBeginning: true,
      minScore: 0.6,
      maxRank: 2,
      onWarning: (text: string) => warnings.push(text),
    };
    const found = await first(2, deployment, options);
    expect(found.map(({ paper, edges }) => [paper.key, edges.map(({ score }) => score)])).toEqual([
      ['a', [0.9, 0.8]],
      ['e', [0.6]],
    ]);
    expect(warnings).toEqual([expect.stringContaining('rankings:0:2')]);
  });

  it.each([{}, { group: 'newcomers' }])('starts at the next ranking by default, with %o', async (options) => {
    const deployment = await holding(ranking('old'));
    let found: Ranking[] | undefined;
    void first(1, deployment, options).then((rankings) => {
      found = rankings;
    });
    await eventually('a ranking', () => deployment.send('rankings', [ranking('new')]).then(() => found));
    expect(found?.[0].paper.key).toBe('new');
  });

  it('resumes a named group just after the last ranking printed', async () => {
    const deployment = await holding(...['a', 'b', 'c', 'd'].map((key) => ranking(key)));
    const flags = ['--from-beginning', `--group=${deployment.topicPrefix}`, '--limit=2', '--format=jsonl'];
    const next = async () => jsonLines((await deployment.headwater('subscribe', ...flags)).stdout);
    expect([...(await next()), ...(await next())].map(({ paper }) => paper.key)).toEqual(['a', 'b', 'c', 'd']);
  });

  it('runs the example, which exits once it unsubscribes', async () => {
    const { env } = await holding(ranking('a', [0.9, 0.8]));
    const child = spawn(process.execPath, [join(ROOT, 'streams/subscriber.mjs')], { env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    const [line] = await once(child.stdout, 'data');
    expect(JSON.parse(line)).toEqual({ paper: 'a', grewFrom: 'Work 0', score: 0.9 });
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('fails, as publish does, when no broker answers', async () => {
    const nowhere = `127.0.0.1:${await freePort()}`;
    await expect(firstValueFrom(subscribe({ brokers: [nowhere] }))).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    for (const command of [['subscribe'], ['publish', join(ROOT, 'examples')]]) {
      expect(await headwater([...command, '--brokers', nowhere])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`Kafka at ${nowhere} is unavailable`),
      });
    }
  });
});
