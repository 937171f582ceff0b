import { Output } from './output.js';

const MAGIC = 0x184d2204;
const FLAGS = { dictionary: 0x01, contentChecksum: 0x04, contentSize: 0x08, blockChecksum: 0x10 } as const;
const STORED = 0x80000000;
/** How far back a match may reach, also into earlier blocks. */
const WINDOW_BYTES = 65_536;
const SHORTEST_MATCH = 4;

/** Reads LZ4 frames. Their checksums are skipped, as the broker has checked the batch. */
export function unlz4(input: Buffer, limit: number): Buffer {
  const output = new Output(limit);
  for (let at = 0; at < input.length; ) at = readFrame(input, at, output);
  return output.bytes();
}

function readFrame(input: Buffer, start: number, output: Output): number {
  if (input.readUInt32LE(start) !== MAGIC) throw new RangeError('it is not an LZ4 frame');
  const extra = (flag: keyof typeof FLAGS, bytes: number): number => (input[start + 4] & FLAGS[flag] ? bytes : 0);
  const blockBytes = 2 ** (8 + 2 * ((input[start + 5] >> 4) & 7));
  const window = Buffer.alloc(WINDOW_BYTES + blockBytes);
  let at = start + 7 + extra('contentSize', 8) + extra('dictionary', 4);
  for (let header = input.readUInt32LE(at); header !== 0; header = input.readUInt32LE(at)) {
    const block = input.subarray(at + 4, at + 4 + (header % STORED));
    if (block.length > blockBytes) throw new RangeError('an LZ4 block is larger than its frame allows');
    const end = header >= STORED ? WINDOW_BYTES + block.copy(window, WINDOW_BYTES) : readBlock(block, window);
    output.add(Buffer.from(window.subarray(WINDOW_BYTES, end)));
    window.copyWithin(0, end - WINDOW_BYTES, end);
    at += 4 + block.length + extra('blockChecksum', 4);
  }
  return at + 4 + extra('contentChecksum', 4);
}

/** Expands a block into `window`, after the history at its start, and returns where it ends. */
function readBlock(block: Buffer, window: Buffer): number {
  let at = 0;
  let end = WINDOW_BYTES;
  const length = (nibble: number): number => {
    let total = nibble;
    for (let more = nibble === 15; more; more = block[at++] === 255) total += block.readUInt8(at);
    return total;
  };
  while (at < block.length) {
    const token = block[at++];
    const literals = length(token >> 4);
    if (at + literals > block.length || end + literals > window.length) throw new RangeError('an LZ4 block is corrupt');
    for (const stop = at + literals; at < stop; ) window[end++] = block[at++];
    if (at === block.length) break;
    const distance = block.readUInt16LE(at);
    at += 2;
    const stop = end + length(token & 15) + SHORTEST_MATCH;
    if (distance === 0 || stop > window.length) throw new RangeError('an LZ4 block is corrupt');
    for (; end < stop; end++) window[end] = window[end - distance];
  }
  return end;
}
