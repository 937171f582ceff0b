import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import kafkajs from 'kafkajs';
import { messageOf } from '../../errors.js';
import { unlz4 } from '../codecs/lz4.js';
import { unsnappy } from '../codecs/snappy.js';
import { unzstd } from '../codecs/zstd.js';

/** The most that one batch may expand to. A fetch stops at the batch that takes its total past this. */
const MAX_EXPANDED_BYTES = 64 * 2 ** 20;
const MAX_STAND_INS = 100_000;

/** Marks the records that stand in for those of a batch that cannot be read. Its value is the reason. */
export const UNREADABLE_HEADER = 'headwater-unreadable';

type Decompress = (input: Buffer, limit: number) => Buffer | Promise<Buffer>;

const { CompressionCodecs, CompressionTypes } = kafkajs;

/** Keyed by the response's memory, of which kafkajs hands each batch a view. */
const expandedByFetch = new WeakMap<ArrayBufferLike, number>();

/** kafkajs has one table of codecs for the process, so writing is left to those that were in it. */
export function registerCodecs(): void {
  register(CompressionTypes.GZIP, (input, maxOutputLength) => promisify(gunzip)(input, { maxOutputLength }));
  register(CompressionTypes.Snappy, unsnappy);
  register(CompressionTypes.LZ4, unlz4);
  register(CompressionTypes.ZSTD, unzstd);
}

function register(type: keyof typeof CompressionCodecs, decompress: Decompress): void {
  const earlier = CompressionCodecs[type] as () => { compress(encoder: unknown): Promise<Buffer> };
  CompressionCodecs[type] = () => ({
    compress: (encoder: unknown) => earlier().compress(encoder),
    decompress: (input: Buffer) => expand(input, decompress),
  });
}

async function expand(input: Buffer, decompress: Decompress): Promise<Buffer> {
  const expanded = expandedByFetch.get(input.buffer) ?? 0;
  if (expanded > MAX_EXPANDED_BYTES) {
    // kafkajs takes an error of this name for the end of the fetch, and asks for the rest again.
    throw Object.assign(new Error('The fetch is full.'), { name: 'KafkaJSPartialMessageError' });
  }
  try {
    const records = await decompress(input, MAX_EXPANDED_BYTES);
    expandedByFetch.set(input.buffer, expanded + records.length);
    return records;
  } catch (error) {
    expandedByFetch.set(input.buffer, expanded + MAX_EXPANDED_BYTES);
    return standIns(input, error);
  }
}

/** A failure would block the partition for ever, so each record of the batch becomes an empty one that says why. */
function standIns(input: Buffer, error: unknown): Buffer {
  const count = new DataView(input.buffer).getInt32(input.byteOffset - 4);
  if (count > MAX_STAND_INS) throw error;
  const header = [varint(1), ...sized(Buffer.from(UNREADABLE_HEADER)), ...sized(Buffer.from(messageOf(error)))];
  const [attributes, timestamp, nothing] = [Buffer.of(0), varint(0), varint(-1)];
  const record = (offset: number) =>
    Buffer.concat([attributes, timestamp, varint(offset), nothing, nothing, ...header]);
  return Buffer.concat(Array.from({ length: count }, (_, offset) => sized(record(offset))).flat());
}

function sized(bytes: Buffer): Buffer[] {
  return [varint(bytes.length), bytes];
}

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = (value << 1) ^ (value >> 31);
  for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
  return Buffer.from([...bytes, rest]);
}
