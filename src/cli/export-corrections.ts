import { type MarkedPaper, markedPapers } from '../corrections/marked-papers.js';
import { writeTrainingFolder } from '../corrections/training-folder.js';
import { HeadwaterError } from '../errors.js';
import { browserOf } from '../store/browse/open-browser.js';
import { openStore } from '../store/open-store.js';
import type { Format } from './options.js';
import { writeRows } from './output/rows.js';
import { count, note } from './output/terminal.js';

const COLUMNS = ['verdict', 'score', 'paper', 'work', 'paper_id', 'work_id', 'ref'];

export interface CorrectionFlags {
  readonly store: string;
  readonly out?: string;
  readonly with?: string;
  readonly format: Format;
}

async function list(papers: AsyncIterable<MarkedPaper>, format: Format): Promise<void> {
  const rows = [];
  for await (const { ranking, marks } of papers) {
    for (const { verdict, edge } of marks) {
      const ids = { paper_id: ranking.paper.id, work_id: edge.work.id, ref: edge.ref };
      rows.push({ verdict, score: edge.score, paper: ranking.paper.title, work: edge.work.title, ...ids });
    }
  }
  await writeRows(COLUMNS, rows, format);
  if (rows.length === 0) note('No edge has been marked yet. Mark some on the pages of headwater serve.');
}

export async function exportCorrections(flags: CorrectionFlags): Promise<void> {
  if (flags.with && !flags.out) throw new HeadwaterError('CONFIGURATION', '--with needs --out, a new folder to write.');
  const store = await openStore(flags.store, { readOnly: true });
  try {
    const papers = markedPapers(await browserOf(store));
    if (!flags.out) return await list(papers, flags.format);
    const { marked, labelled } = await writeTrainingFolder(papers, { out: flags.out, base: flags.with, warn: note });
    note(`Wrote ${count(marked, 'marked paper')} to ${flags.out}, which has ${count(labelled, 'labelled paper')}.`);
    if (!flags.with) note('Training needs hundreds of labelled papers. --with adds yours to a copy of PST-Bench.');
    note(`In Headwater's checkout: npm run train -- ${flags.out} --out my-model`);
  } finally {
    await store.close();
  }
}
