import { setImmediate } from 'node:timers/promises';
import type { Checkpoint } from '../../link/change.js';
import { assembleCheckpoint, chunksOf, type Manifest, manifestOf } from '../checkpoint-chunks.js';
import type { Connection } from './connection.js';

const DROP_OTHER_CHUNKS = `
  DELETE FROM checkpoint_chunks WHERE key NOT GLOB coalesce((SELECT manifest->>'id' FROM checkpoint), '') || '/*'`;

/** A transaction a chunk keeps the write-ahead log small. The old checkpoint stands until the last one. */
export function saveCheckpoint(connection: Connection, checkpoint: Checkpoint): void {
  const manifest = manifestOf(checkpoint);
  const dropOtherChunks = () => connection.run(DROP_OTHER_CHUNKS);
  connection.transaction('IMMEDIATE', dropOtherChunks);
  for (const { key, bytes } of chunksOf(manifest, checkpoint.columns)) {
    connection.transaction('IMMEDIATE', () =>
      connection.run('INSERT INTO checkpoint_chunks VALUES (?, ?)', key, bytes),
    );
  }
  connection.transaction('IMMEDIATE', () => {
    connection.run('INSERT OR REPLACE INTO checkpoint VALUES (1, ?)', JSON.stringify(manifest));
    dropOtherChunks();
  });
}

export async function loadCheckpoint(connection: Connection): Promise<Checkpoint | undefined> {
  const manifest = connection.get<[string]>('SELECT manifest FROM checkpoint')?.[0];
  if (manifest === undefined) return undefined;
  return assembleCheckpoint(JSON.parse(manifest) as Manifest, async (key) => {
    await setImmediate();
    return connection.get<[Uint8Array]>('SELECT bytes FROM checkpoint_chunks WHERE key = ?', key)?.[0];
  });
}
