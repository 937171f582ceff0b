import { labelEntries, readPaperList } from '../eval/pst-labels.js';
import { readFiles } from '../files/read-files.js';
import { pullThrough } from '../flow/pull-through.js';
import { linkPaper } from '../link/link-paper.js';
import { LinkState } from '../link/link-state.js';
import { PAPERS_IN_FLIGHT } from '../pipeline.js';
import { read } from '../read/read.js';
import { isRefusal } from '../refusal.js';
import { COLUMNS, FEATURE_VERSION } from '../score/features/feature-table.js';
import { measurePaper } from '../score/rank-paper.js';
import { noteRefusal, requireFiles } from './inputs.js';
import { Progress } from './output/progress.js';
import { jsonLine } from './output/rows.js';
import { print } from './output/terminal.js';

export interface FeatureFlags {
  readonly labels: string;
  readonly cold?: boolean;
}

/** Writes a line that names the columns, then a line for each labelled paper. Returns the exit status. */
export async function exportFeatures(paths: readonly string[], { labels, cold }: FeatureFlags): Promise<number> {
  const sources = await readPaperList(labels);
  const files = requireFiles(paths);
  const progress = new Progress(files.length);
  const graph = new LinkState();
  const linked = new Map<string, ReturnType<typeof linkPaper>['features']>();
  let status = 0;
  await print(jsonLine({ version: FEATURE_VERSION, names: COLUMNS.map(({ name }) => name) }));
  for await (const paper of pullThrough(readFiles(files), read(), PAPERS_IN_FLIGHT)) {
    progress.advance();
    if (isRefusal(paper)) {
      noteRefusal(paper.key, paper);
      status = 1;
      continue;
    }
    const features = linked.get(paper.digest) ?? linkPaper(cold ? new LinkState() : graph, paper).features;
    linked.set(paper.digest, features);
    const titles = sources.get(paper.key);
    if (!titles) continue;
    const { rows, wordings } = measurePaper({ document: paper.document, features });
    const isSource = labelEntries(paper.entries, titles);
    const entries = paper.entries.map(({ ref, analytic }, index) => ({
      ref,
      analytic,
      source: isSource[index],
      features: [...rows[index]],
      wording: [...wordings[index]],
    }));
    await print(jsonLine({ key: paper.key, entries }));
  }
  progress.clear();
  return status;
}
