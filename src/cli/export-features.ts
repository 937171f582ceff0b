import { labelEntries, readPaperList } from '../eval/pst-labels.js';
import { readFiles } from '../files/read-files.js';
import { pullThrough } from '../flow/pull-through.js';
import type { Change } from '../link/change.js';
import { linkPaper } from '../link/link-paper.js';
import { LinkState } from '../link/link-state.js';
import { unpack } from '../packing.js';
import { PAPERS_IN_FLIGHT } from '../pipeline.js';
import type { Paper } from '../read/paper.js';
import { read } from '../read/read.js';
import { blackPearl } from '../recipes/blackpearl.js';
import type { Recipe } from '../recipes/recipe.js';
import { toyota } from '../recipes/toyota.js';
import { isRefusal } from '../refusal.js';
import { COLUMNS, FEATURE_VERSION } from '../score/features/feature-table.js';
import { type Measured, measurePaper } from '../score/rank-paper.js';
import { wordingOf } from '../score/text/wording.js';
import { noteRefusal, requireFiles } from './inputs.js';
import { Progress } from './output/progress.js';
import { jsonLine } from './output/rows.js';
import { print } from './output/terminal.js';

const RECIPES = { toyota, blackpearl: blackPearl } satisfies Record<string, Recipe>;

export interface FeatureFlags {
  readonly labels: string;
  readonly cold?: boolean;
  readonly recipe?: readonly (keyof typeof RECIPES)[];
}

/**
 * Writes a line that names the columns, then a line for each labelled paper, and for each other that a recipe needs.
 * Returns the exit status.
 */
export async function exportFeatures(paths: readonly string[], flags: FeatureFlags): Promise<number> {
  const sources = await readPaperList(flags.labels);
  const files = requireFiles(paths);
  const progress = new Progress(files.length);
  const stream = new LinkState();
  const linked = new Map<string, Change>();
  let status = 0;
  await print(jsonLine({ version: FEATURE_VERSION, names: COLUMNS.map(({ name }) => name) }));
  for await (const paper of pullThrough(readFiles(files), read(), PAPERS_IN_FLIGHT)) {
    progress.advance();
    if (isRefusal(paper)) {
      noteRefusal(paper.key, paper);
      status = 1;
      continue;
    }
    const graph = flags.cold ? new LinkState() : stream;
    const change = linked.get(paper.digest) ?? linkPaper(graph, paper);
    if (!flags.cold) linked.set(paper.digest, change);

    const titles = sources.get(paper.key);
    let measured: Measured | undefined;
    const measure = (): Measured => {
      measured ??= measurePaper({ document: paper.document, features: change.features });
      return measured;
    };
    const arrival = flags.recipe && {
      paper: unpack<Paper>(paper.document),
      graph,
      change,
      labelled: !!titles,
      measure,
    };
    const extras = (flags.recipe ?? [])
      .map((name) => [name, arrival && RECIPES[name](arrival)] as const)
      .filter(([, extra]) => extra);
    const entries = titles && labelledRows(measure(), titles);
    if (entries || extras.length > 0) await print(jsonLine({ key: paper.key, entries, ...Object.fromEntries(extras) }));
  }
  progress.clear();
  return status;
}

function labelledRows({ paper, rows, candidates }: Measured, sourceTitles: readonly string[]): object[] {
  const isSource = labelEntries(paper.entries, sourceTitles);
  return paper.entries.map(({ ref, analytic }, index) => ({
    ref,
    analytic,
    source: isSource[index],
    features: [...rows[index]],
    wording: [...wordingOf(candidates[index].contexts)],
  }));
}
