import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Connection } from '../../src/store/sqlite/connection.js';
import { scratch } from '../cli/program.js';
import { FictionalField } from './fictional-field.js';
import { PAPERS, STREAM_ORDER } from './pst.js';
import { report } from './report.js';
import { timedRun } from './timed-run.js';

const WORKS = Number(process.argv[2] ?? 6_400_000);
const field = new FictionalField();

/** Fictional records in DBLP's form. Half of the citations go to a few old works. */
function* records(): Generator<string> {
  for (let id = 1; id <= WORKS; id++) {
    const work = field.describe();
    const authors = work.authors.map((name) => ({ name, org: field.word(5000) }));
    const references = field.some(0, 19, () => 1 + field.earlier(id));
    yield `${JSON.stringify({ ...work, id, authors, n_citation: field.skewed(1000), references })}\n`;
  }
}

const folder = scratch((remove) => process.on('exit', remove));
const [dump, store] = [join(folder, 'dump.jsonl'), join(folder, 'graph.db')];
const traced = (papers: string[]) => timedRun(['trace', ...papers, '--store', store], { cwd: PAPERS });

await pipeline(records(), createWriteStream(dump));
const imported = await timedRun(['import', dump, '--store', store]);
report(`Import of ${WORKS} records, records/s`, WORKS / imported.seconds);
report('Peak memory, GB', imported.gigabytes, { atMost: 8 });
report('Store, GB', statSync(store).size / 1e9);
const connection = new Connection(store, 'ro');
for (const table of ['papers', 'catalogue_cites']) {
  report(`Rows of ${table}, millions`, Number(connection.get(`SELECT count(*) FROM ${table}`)?.[0]) / 1e6);
}
connection.close();

const [first, ...rest] = STREAM_ORDER.filter((_, index) => index % 7 === 0);
const restart = await traced([first]);
report('Restart and trace one paper, s', restart.seconds, { atMost: 60 });
const more = await traced(rest);
report(`Then ${rest.length} real papers, papers/s, with the restart`, rest.length / more.seconds);
report('Peak memory, GB', more.gigabytes, { atMost: 8 });
