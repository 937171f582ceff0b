import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleFolder } from '../../src/score/profiles.js';
import { ROOT, scratch } from '../cli/program.js';
import { PAPERS, STREAM_ORDER } from './pst.js';
import { report } from './report.js';
import { timedRun } from './timed-run.js';

const folder = scratch((remove) => process.on('exit', remove));

/** The shipped bundle, made to do the work of a row in the model card. Its scores mean nothing. */
function variant(name: string, change: (reranker) => void): string[] {
  const path = join(folder, name);
  cpSync(bundleFolder('standard'), path, { recursive: true });
  const bundle = JSON.parse(readFileSync(join(path, 'bundle.json'), 'utf8'));
  change(bundle.reranker);
  writeFileSync(join(path, 'bundle.json'), JSON.stringify(bundle));
  return ['--bundle', path];
}

const systems: [name: string, flags: string[], everyNthPaper: number][] = [
  ['fast', ['--profile=fast'], 10],
  ['standard', ['--profile=standard'], 10],
  ['no-list', variant('no-list', ({ list }) => list.networks.splice(1)), 10],
  ['no-encoder', variant('no-encoder', ({ encoder }) => Object.assign(encoder, { head: 0 })), 10],
  ['every-entry', variant('every', ({ encoder }) => Object.assign(encoder, { head: 5000 })), 30],
  ['every-entry-once', variant('once', ({ encoder }) => Object.assign(encoder, { head: 5000, views: 1 })), 30],
];

const rates: Record<string, number> = {};
for (const [name, flags, nth] of systems) {
  const papers = STREAM_ORDER.filter((_, index) => index % nth === 0);
  const store = join(folder, `${name}.db`);
  const { seconds, gigabytes } = await timedRun(['trace', ...papers, ...flags, '--store', store], { cwd: PAPERS });
  rates[name] = papers.length / seconds;
  report(`${name}, papers/s`, rates[name], name === 'standard' ? { atLeast: 8 } : undefined);
  report(`${name}, peak GB`, gigabytes, { atMost: 2.5 });
}
report("standard's rate, as a share of fast's", rates.standard / rates.fast);
mkdirSync(join(ROOT, 'work/training'), { recursive: true });
writeFileSync(join(ROOT, 'work/training/speed-profiles.json'), JSON.stringify(rates));
