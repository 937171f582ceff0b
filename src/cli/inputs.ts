import { existsSync } from 'node:fs';
import { HeadwaterError } from '../errors.js';
import { findFiles } from '../files/find-files.js';
import { readInput, STDIN } from '../files/read-files.js';
import type { Input } from '../read/read-paper.js';
import type { Refusal } from '../refusal.js';
import { note } from './output/terminal.js';

/** The files named on a command line. None at all is a mistake worth saying. */
export function requireFiles(paths: readonly string[]): string[] {
  const files = findFiles(paths);
  if (files.length === 0) {
    throw new HeadwaterError(
      'CONFIGURATION',
      `No papers were found in ${paths.join(', ')}. Their names should end in .xml, .nxml, .tei, .json, .pdf or .gz.`,
    );
  }
  return files;
}

export function requireWatchable(paths: readonly string[]): void {
  const wrong = paths.find((path) => path === STDIN || !existsSync(path));
  if (wrong !== undefined)
    throw new HeadwaterError('CONFIGURATION', `--watch needs files or folders that exist, and ${wrong} is neither.`);
}

/** Reads files until told to stop, and adds each one's path to `pending`, for reporting its result by. */
export async function* readInputs(
  files: Iterable<string> | AsyncIterable<string>,
  pending: string[],
  stop: AbortSignal,
): AsyncGenerator<Input | Refusal> {
  for await (const path of files) {
    // Standard input may never end, and what has come of it so far is no paper.
    const giveUp = (): void => void process.stdin.destroy();
    if (path === STDIN) stop.addEventListener('abort', giveUp);
    const input = await readInput(path);
    stop.removeEventListener('abort', giveUp);
    if (stop.aborted) return;
    pending.push(path === STDIN ? 'standard input' : path);
    yield input;
  }
}

export function noteRefusal(name: string, { message }: Refusal): void {
  note(`Refused ${name}: ${message}`);
}
