import snappy from 'snappyjs';
import { Output } from './output.js';

const JAVA_MAGIC = Buffer.from('\x82SNAPPY\0', 'latin1');
const JAVA_HEADER_BYTES = 16;

/** Reads a bare Snappy block, as librdkafka writes, or the length-prefixed blocks of the Java client. */
export function unsnappy(input: Buffer, limit: number): Buffer {
  const hasHeader = (at: number): boolean => JAVA_MAGIC.equals(input.subarray(at, at + JAVA_MAGIC.length));
  if (!hasHeader(0)) return snappy.uncompress(input, limit);
  const output = new Output(limit);
  for (let at = 0; at < input.length; ) {
    if (hasHeader(at)) {
      at += JAVA_HEADER_BYTES;
      continue;
    }
    const end = at + 4 + input.readUInt32BE(at);
    if (end > input.length) throw new RangeError('a Snappy block is cut short');
    output.add(snappy.uncompress(input.subarray(at + 4, end), output.room));
    at = end;
  }
  return output.bytes();
}
