import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DecodeStream } from 'encoding-sniffer';
import { messageOf } from '../errors.js';
import type { CatalogueRecord } from '../link/catalogue/record.js';
import { isGzip } from '../read/gzip.js';
import { dblpRecord } from './dblp.js';
import { openAlexRecord } from './openalex.js';
import { type Piece, RecordSplitter } from './split-records.js';

const MONGO_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|Number(?:Int|Long)\("?(-?\d+)"?\)|\bNaN\b/g;

/** A part of a dump that cannot be imported. */
export interface DumpFault {
  readonly fault: string;
}

/** The records of a DBLP-Citation-network or OpenAlex dump: a JSON array or JSON Lines, gzipped or not. */
export async function* readDump(bytes: AsyncIterable<Buffer>): AsyncGenerator<CatalogueRecord | DumpFault> {
  const splitter = new RecordSplitter();
  let started = false;
  try {
    for await (const text of await decoded(bytes)) {
      if (!started && /^\s*[^\s[{]/.test(text)) throw new Error('it is not JSON. If it is an archive, unpack it first');
      started ||= /\S/.test(text);
      for (const piece of splitter.write(text)) yield* recordsOf(piece);
    }
    for (const piece of splitter.write('', true)) yield* recordsOf(piece);
    if (!started) throw new Error('it is empty');
  } catch (error) {
    const cut = (error as NodeJS.ErrnoException).code === 'Z_BUF_ERROR';
    yield { fault: cut ? 'the gzip file is cut short' : messageOf(error) };
  }
}

async function decoded(bytes: AsyncIterable<Buffer>): Promise<AsyncIterable<string>> {
  const chunks = bytes[Symbol.asyncIterator]();
  const { value: first = Buffer.alloc(0) } = await chunks.next();
  async function* all(): AsyncGenerator<Buffer> {
    yield first;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  const text = new DecodeStream({ defaultEncoding: 'utf-8' });
  pipeline([Readable.from(all()), ...(isGzip(first) ? [createGunzip({ chunkSize: 2 ** 18 })] : []), text], () => {});
  return text;
}

function recordsOf(piece: Piece): (CatalogueRecord | DumpFault)[] {
  const at = (fault: string): DumpFault => ({ fault: `line ${piece.line}: ${fault}` });
  if ('fault' in piece) return [at(piece.fault)];
  const json = parsed(piece.json);
  if (!json) return [at('the record is not well-formed JSON')];
  // A page of OpenAlex's API wraps its works.
  return (Array.isArray(json.results) ? json.results : [json]).map((item) => {
    const isOpenAlex = String(item?.id).includes('openalex.org/');
    const { data } = (isOpenAlex ? openAlexRecord : dblpRecord).safeParse(item);
    if (!data) return at('the record is not a work of DBLP-Citation-network or OpenAlex');
    return data.title || data.doi ? data : at('the record has no title and no DOI');
  });
}

/** DBLP's version 13 was written by MongoDB's shell, with `NumberInt(2011)` for a number. */
function parsed(json: string): Record<string, unknown> | undefined {
  const plain = /Number(Int|Long)\(|NaN/.test(json)
    ? json.replace(MONGO_NUMBER, (token, digits) => (token[0] === '"' ? token : (digits ?? 'null')))
    : json;
  try {
    return JSON.parse(plain);
  } catch {
    return undefined;
  }
}
