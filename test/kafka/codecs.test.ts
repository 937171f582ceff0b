import fc from 'fast-check';
import snappy from 'snappyjs';
import { describe, expect, it } from 'vitest';
import { unlz4 } from '../../src/kafka/codecs/lz4.js';
import { unsnappy } from '../../src/kafka/codecs/snappy.js';
import { unzstd } from '../../src/kafka/codecs/zstd.js';

const hex = (text: string): Buffer => Buffer.from(text.replaceAll(' ', ''), 'hex');
const RIVERS = Buffer.from('river '.repeat(50));
const BLOCK = snappy.compress(RIVERS);
const JAVA_BLOCK = Buffer.concat([Buffer.of(0, 0, 0, BLOCK.length), BLOCK]);

const CASES = [
  { name: 'bare snappy', decode: unsnappy, input: BLOCK, text: String(RIVERS) },
  {
    name: "the Java client's snappy",
    decode: unsnappy,
    input: Buffer.concat([hex('82534e4150505900 00000001 00000001'), JAVA_BLOCK, JAVA_BLOCK]),
    text: String(RIVERS).repeat(2),
  },
  {
    name: 'lz4 with an overlapping match and a long length',
    decode: unlz4,
    input: hex('04224d18 604082 09000000 2f6162 0200 ff00 1063 00000000'),
    text: `${'ab'.repeat(138)}c`,
  },
  {
    name: 'lz4 with a stored block, a match into it, a size and checksums',
    decode: unlz4,
    input: hex(
      '04224d18 5c40 0900000000000000 00 04000080 61626364 00000000 05000000 00 0400 1065 00000000 00000000 00000000',
    ),
    text: 'abcdabcde',
  },
  { name: 'zstd', decode: unzstd, input: hex('28b52ffd 0000 421f00 61 110000 6263'), text: `${'a'.repeat(1000)}bc` },
];

describe.each(CASES)('$name', ({ decode, input, text }) => {
  it('is read', () => expect(String(decode(input, text.length))).toBe(text));
  it('stops at the limit', () => expect(() => decode(input, text.length - 1)).toThrow());
  it('is refused when cut short', () => expect(() => decode(input.subarray(0, -5), 10_000)).toThrow());
});

it('keeps any corrupt lz4 block within the limit', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (block) => {
      const frame = Buffer.concat([hex('04224d18 604082'), Buffer.of(block.length, 0, 0, 0), block, Buffer.alloc(4)]);
      try {
        return unlz4(frame, 500).length <= 500;
      } catch (error) {
        return error instanceof RangeError;
      }
    }),
  );
});
