import { pipe } from 'rxjs';
import { HeadwaterError } from '../errors.js';
import { labelEntries, readPaperList } from '../eval/pst-labels.js';
import { readScores, scoresOf } from '../eval/read-scores.js';
import { keyOf, readFiles } from '../files/read-files.js';
import { mapInOrder } from '../flow/map-in-order.js';
import { pullThrough } from '../flow/pull-through.js';
import type { LinkedPaper } from '../link/change.js';
import { link } from '../link/link.js';
import { unpack } from '../packing.js';
import { PAPERS_IN_FLIGHT } from '../pipeline.js';
import type { Paper } from '../read/paper.js';
import { read } from '../read/read.js';
import { isRefusal, type Refusal } from '../refusal.js';
import type { WorkFacts } from '../score/catalogue.js';
import { retrieveHead } from '../score/llm/metadata.js';
import type { Ranked } from '../score/llm/paper-text.js';
import { loadBundle } from '../score/model.js';
import { bundleFolder } from '../score/profiles.js';
import { openStore } from '../store/open-store.js';
import { noteRefusal, requireFiles } from './inputs.js';
import { Progress } from './output/progress.js';

export interface LabelledFlags {
  readonly labels: string;
  readonly rankings?: string;
  readonly bundle?: string;
  readonly limit?: number;
}

/** A labelled paper as the LLM stage meets it. The arrays have an item for each entry. */
export interface Labelled extends Ranked {
  readonly key: string;
  readonly scores: readonly number[];
  readonly sources: readonly boolean[];
  retrieve(head: number): Promise<(WorkFacts | undefined)[]>;
}

/** Streams the labelled papers among these files into a new graph, and yields what `use` makes of each. */
export async function* mapLabelled<T extends object>(
  paths: readonly string[],
  flags: LabelledFlags,
  use: (paper: Labelled) => Promise<T>,
): AsyncGenerator<T> {
  const labels = await readPaperList(flags.labels);
  const given = flags.rankings === undefined ? undefined : await readScores(flags.rankings);
  const isWanted = (key: string): boolean => Boolean(labels.get(key)) && (given?.has(key) ?? true);
  const files = requireFiles(paths)
    .filter((path) => isWanted(keyOf(path)))
    .slice(0, flags.limit);
  if (files.length === 0)
    throw new HeadwaterError('CONFIGURATION', `No file is named after a paper with labels in ${flags.labels}.`);
  const { rank, embed } = await loadBundle(flags.bundle ?? bundleFolder('standard'));
  const catalogue = await openStore();

  async function prepare(linked: LinkedPaper | Refusal): Promise<T | Refusal> {
    if (isRefusal(linked)) return linked;
    const { key } = linked;
    let byRef = given?.get(key);
    if (!byRef) {
      const ranking = await rank(linked);
      if (isRefusal(ranking)) return ranking;
      byRef = scoresOf(ranking);
    }
    const paper = unpack<Paper>(linked.document);
    const scores = paper.entries.map(({ ref }) => byRef.get(ref) ?? 0);
    if (!scores.every((score) => score > 0 && score < 1)) {
      throw new HeadwaterError('CONFIGURATION', `${flags.rankings} lacks a probability for some entry of ${key}.`);
    }
    const ranked = { paper, order: [...scores.keys()].sort((a, b) => scores[b] - scores[a]) };
    const sources = labelEntries(paper.entries, labels.get(key) ?? []);
    return use({
      ...ranked,
      key,
      scores,
      sources,
      retrieve: (head) => retrieveHead(linked, ranked, { catalogue, embed, head }),
    });
  }

  const progress = new Progress(files.length);
  try {
    const stages = pipe(read(), link(catalogue), mapInOrder(prepare));
    for await (const result of pullThrough(readFiles(files), stages, PAPERS_IN_FLIGHT)) {
      progress.clear();
      if (isRefusal(result)) {
        noteRefusal(result.key, result);
        process.exitCode = 1;
      } else yield result;
      progress.advance();
    }
  } finally {
    progress.clear();
    await catalogue.close();
  }
}
