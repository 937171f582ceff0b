import { createReadStream, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { HeadwaterError, messageOf } from '../errors.js';
import { holdsPdf } from '../read/formats.js';
import { LIMITS } from '../read/limits.js';
import type { Input } from '../read/read-paper.js';
import { type Refusal, refuse } from '../refusal.js';
import { findFiles } from './find-files.js';

export const STDIN = '-';

/** Reads files, and the papers in folders, one at a time as they are asked for. `-` is standard input. */
export async function* readFiles(paths: readonly string[]): AsyncGenerator<Input | Refusal> {
  for (const path of findFiles(paths)) yield await readInput(path);
}

export function keyOf(path: string): string {
  return path === STDIN ? 'stdin' : basename(path).replace(/(?<=.)(\.(pdf|grobid|tei|jats|n?xml|json|gz))+$/i, '');
}

export async function readInput(path: string): Promise<Input | Refusal> {
  const key = keyOf(path);
  try {
    return { key, origin: path === STDIN ? STDIN : resolve(path), bytes: await bytesOf(path) };
  } catch (cause) {
    const reason =
      (cause as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file or folder' : messageOf(cause);
    return refuse(key, new HeadwaterError('UNREADABLE', `It cannot be read: ${reason}.`, { cause }));
  }
}

async function bytesOf(path: string): Promise<Uint8Array> {
  if (path === STDIN) return upToLimit(process.stdin);
  const stats = statSync(path);
  // Synchronous, because each step of an asynchronous read would wait behind a batch being linked.
  return stats.isFile() && stats.size <= LIMITS.bytes ? readFileSync(path) : upToLimit(createReadStream(path));
}

/** Stops just past the limit, which is enough for `read` to refuse the document. */
async function upToLimit(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.pdfBytes || (size > LIMITS.bytes && !holdsPdf(chunks[0]))) break;
  }
  return Buffer.concat(chunks);
}
