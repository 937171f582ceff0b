import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { scratch } from '../cli/program.js';
import { PAPERS, STREAM_ORDER } from './pst.js';
import { report } from './report.js';
import { timedRun } from './timed-run.js';

function secondsOfSaxes(): number {
  const start = performance.now();
  for (const name of STREAM_ORDER) new SaxesParser().write(readFileSync(join(PAPERS, name), 'utf8')).close();
  return (performance.now() - start) / 1000;
}

const folder = scratch((remove) => process.on('exit', remove));
const [store, out] = [join(folder, 'graph.db'), join(folder, 'rankings.jsonl')];

const before = secondsOfSaxes();
const { seconds, gigabytes } = await timedRun(['trace', ...STREAM_ORDER, '--store', store, '--format=jsonl'], {
  cwd: PAPERS,
  out,
});
const saxes = (before + secondsOfSaxes()) / 2;
report('Papers traced', readFileSync(out).filter((byte) => byte === 10).length, { atLeast: STREAM_ORDER.length });
report('Bare saxes pass, papers/s', STREAM_ORDER.length / saxes);
report('trace, papers/s', STREAM_ORDER.length / seconds);
report('Time, as a multiple of the saxes pass', seconds / saxes, { atMost: 4 });
report('Peak memory, GB', gigabytes, { atMost: 1.5 });
report('Store, GB', statSync(store).size / 1e9);

const singles: number[] = [];
for (const name of STREAM_ORDER.filter((_, index) => index % 700 === 0)) {
  singles.push((await timedRun(['trace', name, '--store', join(folder, `${name}.db`)], { cwd: PAPERS })).seconds);
}
singles.sort((a, b) => a - b);
report(`One paper into a new store, median s of ${singles.length}`, singles[singles.length >> 1], { atMost: 1 });
