import { readFile } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { z } from 'zod';
import { HeadwaterError, messageOf } from '../errors.js';
import type { Entry } from '../read/paper.js';

const listSchema = z.array(
  z.object({ _id: z.string(), refs_trace: z.array(z.object({ title: z.string() })).optional() }),
);

/** A PST-Bench paper list: for each key, its sources' titles, or undefined where the answers are withheld. */
export async function readPaperList(path: string): Promise<Map<string, string[] | undefined>> {
  try {
    const text = decodeBuffer(await readFile(path), { defaultEncoding: 'utf-8' });
    // The labelled list has bare NaN, which is not JSON.
    const json = text.replace(/"(?:[^"\\]|\\.)*"|NaN/g, (token) => (token === 'NaN' ? 'null' : token));
    const papers = listSchema.parse(JSON.parse(json));
    return new Map(papers.map(({ _id, refs_trace }) => [_id, refs_trace?.map(({ title }) => title)]));
  } catch (cause) {
    const detail =
      cause instanceof z.ZodError ? z.prettifyError(new z.ZodError(cause.issues.slice(0, 1))) : messageOf(cause);
    throw new HeadwaterError('CONFIGURATION', `${path} is not a PST-Bench paper list: ${detail}`, { cause });
  }
}

/** Whether each entry is one of the sources. GROBID sometimes files a title as the journal's, so that is tried next. */
export function labelEntries(entries: readonly Entry[], sources: readonly string[]): boolean[] {
  return entries.map(({ title, venue = '' }) => sources.some((source) => titlesMatch(title ?? venue, source)));
}

/** The competition's rule: 200 × LCS / (sum of lengths), lower-cased, rounds to 80 or more. */
function titlesMatch(left: string, right: string): boolean {
  const [a, b] = [[...left.toLowerCase()], [...right.toLowerCase()]];
  const enough = (common: number): boolean => Math.round((200 * common) / (a.length + b.length)) >= 80;
  if (!enough(Math.min(a.length, b.length))) return false;
  const row = new Uint16Array(b.length + 1);
  for (const letter of a) {
    let diagonal = 0;
    for (let index = 1; index <= b.length; index++) {
      const above = row[index];
      row[index] = letter === b[index - 1] ? diagonal + 1 : Math.max(above, row[index - 1]);
      diagonal = above;
    }
  }
  return enough(row[b.length]);
}
