import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { corpus } from '../fixtures/corpus.js';
import { dumpGraph } from '../store/dump-graph.js';
import { killAfter } from './killed-run.js';
import { headwater, scratch } from './program.js';

describe('a store on disk', () => {
  const cwd = scratch(afterAll, corpus(400));
  const command = (store: string) => ['trace', '.', '--format', 'jsonl', '--store', store];
  const finish = async (store: string) => {
    const { status, stdout } = await headwater(command(store), { cwd });
    return { status, stdout, graph: JSON.stringify(await dumpGraph(join(cwd, store))) };
  };
  const expectSameAsUnbroken = async (store: string) => {
    const { status, stdout, graph } = await finish(store);
    expect({ status, sameRankings: stdout === unbroken.stdout, sameGraph: graph === unbroken.graph }).toEqual({
      status: 0,
      sameRankings: true,
      sameGraph: true,
    });
  };
  let unbroken: Awaited<ReturnType<typeof finish>>;

  beforeAll(async () => {
    unbroken = await finish('unbroken.db');
    expect(unbroken.stdout.split('\n')).toHaveLength(401);
  }, 60_000);

  it('is unchanged by tracing the folder again', () => expectSameAsUnbroken('unbroken.db'));

  it('ends the same after kill -9 at any moment', async () => {
    const killed = [];
    for (const [lines, delayMs] of [
      [0, 350],
      [1, 7],
      [60, 23],
      [150, 0],
    ])
      killed.push(await killAfter(command('killed.db'), cwd, lines, delayMs));
    expect(killed).toContain(true);
    await expectSameAsUnbroken('killed.db');
  });

  it.skipIf(process.platform === 'win32')('reports a full disk, and loses nothing', async () => {
    const { status, stderr } = await headwater(command('full.db'), {
      cwd,
      via: ['bash', '-c', 'ulimit -f 2000; exec "$@"', '-'],
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(/headwater: .*(disk|space)/i);
    await expectSameAsUnbroken('full.db');
  });
});
