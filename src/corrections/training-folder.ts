import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { HeadwaterError } from '../errors.js';
import { readPaperList } from '../eval/pst-labels.js';
import { parsePaper } from '../read/parse-paper.js';
import { labelsOf } from './labels.js';
import type { MarkedPaper } from './marked-papers.js';
import { writeTei } from './write-tei.js';

const LABELS = 'paper_source_trace_train_ans.json';
const PAPERS = 'paper-xml';
const ORDER = 'order.txt';
const FOLDS = 'answers.jsonl';

export interface FolderOptions {
  readonly out: string;
  /** A training folder to add to. Its papers are linked, not copied. */
  readonly base?: string;
  readonly warn: (message: string) => void;
}

/** A paper traced from the base keeps its key, or its two copies could fall into different folds. */
function keyInBase({ paper, ranking }: MarkedPaper, files: ReadonlyMap<string, string>): string | undefined {
  const path = files.get(`${ranking.paper.key}.xml`);
  return path && parsePaper(readFileSync(path)).header.title === paper.header.title ? ranking.paper.key : undefined;
}

function papersIn(base: string): Map<string, string> {
  const folder = resolve(base, PAPERS);
  if (!existsSync(folder) || !existsSync(join(base, LABELS))) {
    throw new HeadwaterError('CONFIGURATION', `${base} must hold ${PAPERS}/ and ${LABELS}.`);
  }
  return new Map(readdirSync(folder).map((name) => [name, join(folder, name)]));
}

function copyOrderAndFolds(base: string, out: string, addedKeys: readonly string[]): void {
  if (existsSync(join(base, FOLDS))) copyFileSync(join(base, FOLDS), join(out, FOLDS));
  if (!existsSync(join(base, ORDER))) return;
  const keys = new Set([...readFileSync(join(base, ORDER), 'utf8').trim().split(/\s+/), ...addedKeys]);
  writeFileSync(join(out, ORDER), `${[...keys].join('\n')}\n`);
}

/** Writes the layout that `npm run train` reads. The papers come from the store, so their files are not needed. */
export async function writeTrainingFolder(
  papers: AsyncIterable<MarkedPaper>,
  { out, base, warn }: FolderOptions,
): Promise<{ marked: number; labelled: number }> {
  if (existsSync(out) && readdirSync(out).length > 0) {
    throw new HeadwaterError('CONFIGURATION', `${out} is not empty. Name a new folder.`);
  }
  const files = base ? papersIn(base) : new Map<string, string>();
  const labels = base ? await readPaperList(join(base, LABELS)) : new Map<string, string[] | undefined>();
  const documents = new Map<string, string>();
  const keys: string[] = [];
  for await (const marked of papers) {
    const known = keyInBase(marked, files);
    const key = known ?? `marked-${marked.ranking.paper.id}`;
    const name = `"${marked.ranking.paper.title ?? marked.ranking.paper.key}"`;
    const { titles, warnings } = labelsOf(marked, labels.get(key));
    if (titles.length === 0) {
      labels.delete(key);
      warn(`Left out ${name}: it has no titled source. Mark as right what it did grow from.`);
      continue;
    }
    for (const warning of warnings) warn(`In ${name}, ${warning}`);
    labels.set(key, titles);
    keys.push(key);
    if (!known) documents.set(`${key}.xml`, writeTei(marked.paper));
  }
  if (keys.length === 0) {
    throw new HeadwaterError('CONFIGURATION', 'No paper has a source marked right. Mark some in headwater serve.');
  }

  mkdirSync(join(out, PAPERS), { recursive: true });
  for (const [name, path] of files) if (!documents.has(name)) symlinkSync(path, join(out, PAPERS, name));
  for (const [name, text] of documents) writeFileSync(join(out, PAPERS, name), text);
  if (base) copyOrderAndFolds(base, out, keys);
  const list = [...labels].map(([_id, titles]) => ({ _id, refs_trace: titles?.map((title) => ({ title })) }));
  writeFileSync(join(out, LABELS), `${JSON.stringify(list, null, 1)}\n`);
  return { marked: keys.length, labelled: list.length };
}
