import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Random } from '../../src/link/graph/random.js';
import { ROOT, scratch } from '../cli/program.js';
import { report } from './report.js';
import { timedRun } from './timed-run.js';

const WORKS = Number(process.argv[2] ?? 200_000);
const SYLLABLES = 'ba ke li mo nu ra se ti vo zu dan fel gor hin jus pel'.split(' ');
const random = new Random(1);

/** A number below `count`, where small ones are far likelier, as by Zipf's law. */
const skewed = (count: number): number => Math.floor((count + 1) ** random.fraction()) - 1;
const word = (count: number): string =>
  [...(16 + skewed(count)).toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join('');
const some = <T>(least: number, most: number, make: () => T): T[] =>
  Array.from({ length: least + random.below(most - least + 1) }, make);

/** Fictional records in DBLP's form. Half of the citations go to a few old works. */
function* records(): Generator<string> {
  for (let id = 1; id <= WORKS; id++) {
    yield `${JSON.stringify({
      id,
      title: some(5, 12, () => word(50_000)).join(' '),
      authors: some(1, 5, () => ({ name: `${word(999)} ${word(WORKS)}`, org: word(5000) })),
      year: 1980 + Math.floor((45 * id) / WORKS),
      venue: word(5000),
      n_citation: skewed(1000),
      references: some(0, 19, () => 1 + (random.fraction() < 0.5 ? skewed(id) : random.below(id))),
    })}\n`;
  }
}

const folder = scratch((remove) => process.on('exit', remove));
const [dump, store] = [join(folder, 'dump.jsonl'), join(folder, 'graph.db')];
await pipeline(records(), createWriteStream(dump));
const imported = await timedRun(['import', dump, '--store', store]);
report(`Import of ${WORKS} works, works/s`, WORKS / imported.seconds);
report('Peak memory, GB', imported.gigabytes);
report('Store, GB', statSync(store).size / 1e9);
const traced = await timedRun(['trace', join(ROOT, 'examples'), '--store', store]);
report('Restart and trace four papers, s', traced.seconds);
report('Peak memory, GB', traced.gigabytes);
