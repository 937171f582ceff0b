import { randomUUID } from 'node:crypto';
import type { Checkpoint } from '../link/change.js';
import { MAX_CELLS } from '../link/graph/memory.js';

const CHUNK_BYTES = 2 ** 20;

/** Describes a checkpoint. It is written after the last chunk, so one that was cut short has none. */
export interface Manifest {
  readonly id: string;
  readonly format: number;
  readonly number: number;
  readonly chunkBytes: number;
  readonly columns: readonly (readonly [name: string, bytes: number])[];
}

export interface Chunk {
  readonly key: string;
  readonly bytes: Uint8Array;
}

export function manifestOf({ format, number, columns }: Checkpoint): Manifest {
  const sizes = Object.entries(columns).map(([name, bytes]) => [name, bytes.length] as const);
  return { id: randomUUID(), format, number, chunkBytes: CHUNK_BYTES, columns: sizes };
}

/** Views of the columns, not copies. Every key starts with the manifest's id. */
export function* chunksOf(manifest: Manifest, columns: Checkpoint['columns']): Generator<Chunk> {
  let index = 0;
  for (const [name, size] of manifest.columns) {
    for (let start = 0; start < size; start += manifest.chunkBytes) {
      yield { key: `${manifest.id}/${index++}`, bytes: columns[name].subarray(start, start + manifest.chunkBytes) };
    }
  }
}

/** A buffer of its own, fit for any typed array, with room to grow by an eighth before it must be copied. */
function roomyColumn(size: number): Uint8Array {
  const room = Math.min(8 * Math.ceil((size * 1.125) / 8), MAX_CELLS);
  return new Uint8Array(new ArrayBuffer(Math.max(size, room)), 0, size);
}

/** Undefined if a chunk is gone. */
export async function assembleCheckpoint(
  manifest: Manifest,
  readChunk: (key: string) => Promise<Uint8Array | undefined>,
): Promise<Checkpoint | undefined> {
  const columns = Object.fromEntries(manifest.columns.map(([name, size]) => [name, roomyColumn(size)]));
  for (const { key, bytes } of chunksOf(manifest, columns)) {
    const stored = await readChunk(key);
    if (stored?.length !== bytes.length) return undefined;
    bytes.set(stored);
  }
  return { format: manifest.format, number: manifest.number, columns };
}
