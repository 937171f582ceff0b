import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { PROGRAM, scratch } from '../cli/program.js';
import { PAPERS, STREAM_ORDER } from './pst.js';
import { report } from './report.js';

const REPORT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

function seconds(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function bareSaxesPass(): void {
  for (const name of STREAM_ORDER) new SaxesParser().write(readFileSync(join(PAPERS, name), 'utf8')).close();
}

const folder = scratch((remove) => process.on('exit', remove));
const [store, rankings] = [join(folder, 'graph.db'), join(folder, 'rankings.jsonl')];
let peakKilobytes = Number.NaN;

function traceAll(): void {
  const output = openSync(rankings, 'w');
  const args = [
    '--import',
    REPORT_PEAK_MEMORY,
    PROGRAM,
    'trace',
    ...STREAM_ORDER,
    '--store',
    store,
    '--format',
    'jsonl',
  ];
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: PAPERS,
    stdio: ['ignore', output, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(output);
  if (status !== 0) throw new Error(stderr);
  peakKilobytes = Number(/peak (\d+)/.exec(stderr)?.[1]);
}

const [before, tracing, after] = [bareSaxesPass, traceAll, bareSaxesPass].map(seconds);
const saxes = (before + after) / 2;
report('Papers traced', readFileSync(rankings).filter((byte) => byte === 10).length, { atLeast: STREAM_ORDER.length });
report('Bare saxes pass, papers/s', STREAM_ORDER.length / saxes);
report('trace, papers/s', STREAM_ORDER.length / tracing);
report('Time, as a multiple of the saxes pass', tracing / saxes, { atMost: 8 });
report('Peak memory, GB', (peakKilobytes * 1024) / 1e9, { atMost: 1.5 });
report('Store, GB', statSync(store).size / 1e9);
