import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRefusal, loadModel, type Model, openStore, type Ranking, readFiles, trace } from '../../src/index.js';
import { max } from '../../src/numbers.js';
import { jsonLines, PROGRAM, ROOT } from '../cli/program.js';
import { PAPERS, PST, STREAM_ORDER } from './pst.js';
import { report } from './report.js';

const [PROFILE = 'fast'] = process.argv.slice(2);
const TRAINING = join(ROOT, 'work/training');
if (!existsSync(join(TRAINING, `${PROFILE}-0`)))
  throw new Error("Train the profile first: this scores with each fold's bundle.");

type Expected = Pick<Ranking, 'paper' | 'edges'> & { fold: number };

function pythonScores(graph: string): Map<string, Expected> {
  const papers: Expected[] = jsonLines(readFileSync(join(TRAINING, `out-of-fold-${PROFILE}-${graph}.jsonl`), 'utf8'));
  return new Map(papers.map((paper) => [paper.paper.key, paper]));
}

const labelled = pythonScores('full');
const models = await Promise.all(
  [0, 1, 2, 3, 4].map((fold) => loadModel({ bundle: join(TRAINING, `${PROFILE}-${fold}`) })),
);
/** Scores each labelled paper with the bundle that never saw it. */
const outOfFold: Model = { ...models[0], rank: (paper) => models[labelled.get(paper.key)?.fold ?? 0].rank(paper) };

async function traceIntoNewGraph(names: readonly string[]): Promise<Ranking[]> {
  const store = await openStore();
  const rankings: Ranking[] = [];
  for await (const result of trace(readFiles(names.map((name) => join(PAPERS, name))), { store, model: outOfFold })) {
    if (isRefusal(result)) throw new Error(result.message);
    if (labelled.has(result.paper.key)) rankings.push(result);
  }
  await store.close();
  return rankings;
}

function judge(graph: string, rankings: readonly Ranking[], targets: Readonly<Record<string, number>>): void {
  const path = join(TRAINING, `rankings-${graph}.jsonl`);
  writeFileSync(path, rankings.map((ranking) => `${JSON.stringify(ranking)}\n`).join(''));
  const output = execFileSync(process.execPath, [PROGRAM, 'eval', PST, '--rankings', path, '--format', 'jsonl']);
  for (const { rule, map } of jsonLines(output.toString())) {
    report(`${graph} graph, ${rule} MAP`, map, rule in targets ? { atLeast: targets[rule] } : undefined);
  }
  const python = pythonScores(graph);
  const gaps = rankings.flatMap(({ paper, edges }) => {
    const expected = new Map(python.get(paper.key)?.edges.map(({ ref, score }) => [ref, score]));
    return edges.map(({ ref, score }) => Math.abs(score - (expected.get(ref) ?? Number.POSITIVE_INFINITY)));
  });
  report(
    `${graph} graph, largest of ${gaps.length} gaps to Python's scores`,
    max(gaps, (gap) => gap),
    { atMost: PROFILE === 'fast' ? 1e-6 : 0.01 },
  );
}

judge('full', await traceIntoNewGraph(STREAM_ORDER), { product: 0.48, kdd: 0.52 });
const alone: Ranking[] = [];
for (const key of labelled.keys()) alone.push(...(await traceIntoNewGraph([`${key}.xml`])));
judge('empty', alone, { product: 0.47 });
