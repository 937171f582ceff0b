import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRefusal, loadModel, openStore, type Ranking, type Refusal, readFiles, trace } from '../../src/index.js';
import { sum } from '../../src/numbers.js';
import { parsePaper } from '../../src/read/parse-paper.js';
import { requireData } from '../data.js';
import { report } from './report.js';

const model = await loadModel();

function filesIn(folder: string): string[] {
  const entries = readdirSync(join(requireData(), folder), { recursive: true, withFileTypes: true });
  return entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : [])).sort();
}

async function traceIntoNewGraph(files: readonly string[]): Promise<(Ranking | Refusal)[]> {
  const store = await openStore();
  const results = [];
  for await (const result of trace(readFiles(files), { store, model })) results.push(result);
  await store.close();
  return results;
}

const results = await traceIntoNewGraph(['jats', 'tei', 's2orc', 'pairs'].flatMap(filesIn));
for (const { key, message } of results.filter(isRefusal)) console.log(`Refused ${key}: ${message}`);
report(`Traced, of ${results.length}`, results.length - results.filter(isRefusal).length);

/** Best first. An entry is known by its work or, as untitled ones never merge, by its first author and year. */
function entriesOf({ edges }: Ranking, path: string): string[] {
  const entries = new Map(parsePaper(readFileSync(path)).entries.map((entry) => [entry.ref, entry]));
  return edges.map(({ ref, work }) => {
    const { title, authors, year } = entries.get(ref);
    return title ? work.id : `${authors[0]?.family} ${year}`;
  });
}

const pairs = [];
for (const tei of filesIn('pairs').filter((path) => path.endsWith('.tei.xml'))) {
  const other = filesIn('pairs').find((path) => path !== tei && path.startsWith(tei.slice(0, -'tei.xml'.length)));
  const [left, right] = (await traceIntoNewGraph([other, tei])) as Ranking[];
  const shared = (top?: number) =>
    entriesOf(left, other)
      .slice(0, top)
      .filter((entry) => entriesOf(right, tei).slice(0, top).includes(entry)).length;
  const counts = { entries: left.edges.length, inTei: right.edges.length, shared: shared(), topThree: shared(3) };
  pairs.push({ paper: left.paper.key, onePaper: left.paper.id === right.paper.id, ...counts });
}
console.table(pairs);
const total = (count) => sum(pairs, count);
report(
  `Pairs that are one paper, of ${pairs.length}`,
  total(({ onePaper }) => Number(onePaper)),
);
report('Entries that agree', total(({ shared }) => shared) / total(({ entries }) => entries));
report('Top three that agree', total(({ topThree }) => topThree) / total(({ entries }) => Math.min(3, entries)));
