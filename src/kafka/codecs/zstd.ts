import { Decompress } from 'fzstd';
import { Output } from './output.js';

export function unzstd(input: Buffer, limit: number): Buffer {
  const output = new Output(limit);
  new Decompress((chunk) => output.add(chunk.slice())).push(new Uint8Array(input), true);
  return output.bytes();
}
