import { createHash, randomInt } from 'node:crypto';
import { join } from 'node:path';
import { killAfter } from '../cli/killed-run.js';
import { headwater, scratch } from '../cli/program.js';
import { dumpGraph } from '../store/dump-graph.js';
import { PAPERS, STREAM_ORDER } from './pst.js';
import { report } from './report.js';

/** Enough papers for a checkpoint to be written on the way. */
const PAPER_COUNT = 2500;
const KILLS = 8;

const folder = scratch((remove) => process.on('exit', remove));
const command = (store: string): string[] => [
  'trace',
  ...STREAM_ORDER.slice(-PAPER_COUNT),
  '--format',
  'jsonl',
  '--store',
  join(folder, store),
];

/** A hash of the rankings and of the whole graph, after a run to the end. */
async function finish(store: string): Promise<string> {
  const { status, stdout, stderr } = await headwater(command(store), { cwd: PAPERS });
  if (status !== 0) throw new Error(stderr);
  return createHash('sha256')
    .update(stdout)
    .update(JSON.stringify(await dumpGraph(join(folder, store))))
    .digest('hex');
}

const unbroken = await finish('unbroken.db');
const moments = Array.from({ length: KILLS }, () => randomInt(PAPER_COUNT - 200)).sort((a, b) => a - b);
let kills = 0;
for (const lines of moments) kills += Number(await killAfter(command('killed.db'), PAPERS, lines, randomInt(500)));
report(`Kills, after papers ${moments.join(', ')}`, kills, { atLeast: KILLS });
report('Differs from the unbroken run', Number((await finish('killed.db')) !== unbroken), { atMost: 0 });
report('Differs after tracing again', Number((await finish('unbroken.db')) !== unbroken), { atMost: 0 });
