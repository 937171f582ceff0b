import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readDump } from '../../src/dumps/read-dump.js';
import { HeadwaterError } from '../../src/errors.js';
import { Random } from '../../src/link/graph/random.js';
import { parsePaper } from '../../src/read/parse-paper.js';
import { toReadPaper } from '../../src/read/read-paper.js';
import { requireData } from '../data.js';
import { DBLP, OPENALEX } from '../fixtures/dumps.js';
import { report } from './report.js';

const INPUTS = 100_000;
const ODD = [
  '',
  '0',
  '-1',
  '1e99',
  'null',
  '[]',
  '{}',
  '"',
  '<',
  '&#0;',
  '\ud800',
  '__proto__',
  '[1-999999]',
  '\u0301',
  '𝑥',
];
const random = new Random(1);
const pick = <T>(items: readonly T[]): T => items[random.below(items.length)];

function smallest(folder: string): string[] {
  const entries = readdirSync(join(requireData(), folder), { recursive: true, withFileTypes: true });
  const paths = entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []));
  const bySize = paths.filter((path) => statSync(path).size > 8000).sort((a, b) => statSync(a).size - statSync(b).size);
  return bySize.slice(0, 5).map((path) => readFileSync(path, 'utf8'));
}

/** Most changes keep the syntax whole, so that they reach the readers behind the parser. */
function mutate(text: string): string {
  const at = random.below(text.length);
  const replace = (pattern: RegExp, by: (found: string) => string) =>
    text.slice(0, at) + text.slice(at).replace(pattern, by);
  return pick([
    () => replace(/(?<==")[^"]*|(?<=": ?")[^"\\]*(?=")/, () => pick(ODD)),
    () => replace(/(?<=>)[^<]+/, () => pick(ODD).repeat(1 + random.below(300))),
    () => replace(/(?<=": ?)(?:\d+|null|"[^"\\]*"|\[[^[\]]*\])/, () => pick(ODD)),
    () => replace(/<(\w+)[^>]*>[^<]*<\/\1>|\{[^{}]*\},/, (found) => found.repeat(pick([0, 0, 2, 50]))),
    () => replace(/\d+/, () => String(random.below(10 ** random.below(10)))),
    () => replace(/./s, () => pick(ODD)),
  ])();
}

function damaged(seed: string): Buffer {
  let text = seed;
  for (let changes = 1 + random.below(4); changes > 0; changes--) text = mutate(text);
  const bytes = random.below(20) === 0 ? gzipSync(text) : Buffer.from(text);
  if (random.below(20) === 0) bytes[random.below(bytes.length)] = random.below(256);
  return random.below(20) === 0 ? bytes.subarray(0, random.below(bytes.length)) : bytes;
}

async function readRecords(bytes: Buffer): Promise<void> {
  for await (const _ of readDump(ReadableStream.from([bytes])));
}

const readPaper = (bytes: Buffer) => toReadPaper({ key: 'mutant' }, parsePaper(bytes));
const readers = [
  ...['tei', 'jats', 's2orc'].map((folder) => ({ seeds: smallest(folder), read: readPaper })),
  { seeds: [JSON.stringify(DBLP, null, 1), JSON.stringify(OPENALEX)], read: readRecords },
];
const tally = { refused: 0, crashed: 0, slowest: 0 };
for (let input = 0; input < INPUTS; input++) {
  const { seeds, read } = readers[input % readers.length];
  const [bytes, start] = [damaged(pick(seeds)), performance.now()];
  try {
    await read(bytes);
  } catch (error) {
    if (error instanceof HeadwaterError) tally.refused++;
    else if (++tally.crashed <= 5) console.error(`Input ${input}:`, error);
  }
  tally.slowest = Math.max(tally.slowest, performance.now() - start);
}
report(`Refused, of ${INPUTS}`, tally.refused);
report('Crashed', tally.crashed, { atMost: 0 });
report('Slowest, ms', tally.slowest, { atMost: 2000 });
