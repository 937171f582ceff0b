import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HeadwaterError } from '../errors.js';
import { judge, type Scores, submissionOf } from '../eval/judge.js';
import { meanAveragePrecision } from '../eval/precision.js';
import { readPaperList } from '../eval/pst-labels.js';
import { readScores, scoresOf } from '../eval/read-scores.js';
import { readFiles } from '../files/read-files.js';
import { pullThrough } from '../flow/pull-through.js';
import { PAPERS_IN_FLIGHT, trace } from '../pipeline.js';
import { read } from '../read/read.js';
import { isRefusal } from '../refusal.js';
import { loadModel } from '../score/model.js';
import { openStore } from '../store/open-store.js';
import { noteRefusal } from './inputs.js';
import { type ModelFlags, modelOptions } from './model-options.js';
import type { Format } from './options.js';
import { Progress } from './output/progress.js';
import { writeRows } from './output/rows.js';
import { count, note } from './output/terminal.js';

export interface EvalFlags extends ModelFlags {
  readonly rankings?: string;
  readonly split: 'train' | 'valid' | 'test';
  readonly submission?: string;
  readonly format: Format;
}

/** Returns the exit status. */
export async function evaluate(folder: string, flags: EvalFlags): Promise<number> {
  const labelled = flags.split === 'train';
  if (!labelled && !flags.submission) {
    throw new HeadwaterError(
      'CONFIGURATION',
      `The ${flags.split} split has no answers to measure by. Add --submission FILE.`,
    );
  }
  const papers = await readPaperList(
    join(folder, `paper_source_trace_${flags.split}_${labelled ? 'ans' : 'wo_ans'}.json`),
  );
  const files = [...papers.keys()].map((key) => join(folder, 'paper-xml', `${key}.xml`));
  if (labelled && !flags.rankings && !flags.bundle)
    note('The shipped model was trained on these papers, so this overstates its accuracy.');
  const scores = flags.rankings ? await readScores(flags.rankings) : await traceScores(files, flags);

  const precisions: ReturnType<typeof judge>[] = [];
  const submission = new Map<string, number[]>();
  for await (const paper of pullThrough(readFiles(files), read(), PAPERS_IN_FLIGHT)) {
    if (isRefusal(paper)) {
      noteRefusal(paper.key, paper);
      continue;
    }
    precisions.push(judge(paper.entries, papers.get(paper.key) ?? [], scores.get(paper.key)));
    submission.set(paper.key, submissionOf(paper.entries, scores.get(paper.key)));
  }
  const unranked = [...submission.keys()].filter((key) => !scores.has(key)).length;
  if (unranked > 0) note(`No ranking was found for ${count(unranked, 'paper')}, scored 0.`);
  if (flags.submission) await writeFile(flags.submission, JSON.stringify(Object.fromEntries(submission)));
  if (labelled) {
    const rows = (['product', 'kdd'] as const).map((rule) => ({
      rule,
      ...meanAveragePrecision(precisions.map((paper) => paper[rule])),
    }));
    await writeRows(['rule', 'papers', 'map', 'low', 'high'], rows, flags.format);
  }
  return submission.size < papers.size ? 1 : 0;
}

async function traceScores(files: readonly string[], flags: ModelFlags): Promise<Map<string, Scores>> {
  const model = await loadModel(modelOptions(flags));
  const store = await openStore();
  const progress = new Progress(files.length);
  const scores = new Map<string, Scores>();
  for await (const result of trace(readFiles(files), { store, model })) {
    if (!isRefusal(result)) scores.set(result.paper.key, scoresOf(result));
    progress.advance();
  }
  progress.clear();
  await store.close();
  return scores;
}
