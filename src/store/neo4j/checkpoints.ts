import type { Checkpoint } from '../../link/change.js';
import { assembleCheckpoint, chunksOf, type Manifest, manifestOf } from '../checkpoint-chunks.js';
import { toSigned, toUnsigned } from './bytes.js';
import type { Server } from './server.js';

const ADD_CHUNK = 'MERGE (chunk:HeadwaterChunk {key: $key}) SET chunk.bytes = $bytes';
const READ_CHUNK = 'MATCH (chunk:HeadwaterChunk {key: $key}) RETURN chunk.bytes';
const PUT_MANIFEST = 'MERGE (c:HeadwaterCheckpoint {slot: 1}) SET c.id = $id, c.manifest = $manifest';

const DROP_SOME_OTHER_CHUNKS = `
  OPTIONAL MATCH (c:HeadwaterCheckpoint)
  MATCH (chunk:HeadwaterChunk) WHERE c IS NULL OR NOT chunk.key STARTS WITH c.id
  WITH chunk LIMIT 8 DELETE chunk RETURN count(*)`;

async function dropOtherChunks(server: Server): Promise<void> {
  let dropped: number;
  do [[dropped]] = await server.rows<[number]>(DROP_SOME_OTHER_CHUNKS);
  while (dropped > 0);
}

/** A transaction a chunk, and none holds the head's lock. The old checkpoint stands until the last one. */
export async function saveCheckpoint(server: Server, checkpoint: Checkpoint): Promise<void> {
  const manifest = manifestOf(checkpoint);
  await dropOtherChunks(server);
  for (const { key, bytes } of chunksOf(manifest, checkpoint.columns)) {
    await server.rows(ADD_CHUNK, { key, bytes: toSigned(bytes) });
  }
  await server.rows(PUT_MANIFEST, { id: manifest.id, manifest: JSON.stringify(manifest) });
  await dropOtherChunks(server);
}

export async function loadCheckpoint(server: Server): Promise<Checkpoint | undefined> {
  const [row] = await server.rows<[string]>('MATCH (c:HeadwaterCheckpoint) RETURN c.manifest');
  if (row === undefined) return undefined;
  return assembleCheckpoint(JSON.parse(row[0]) as Manifest, async (key) => {
    const [chunk] = await server.rows<[Int8Array]>(READ_CHUNK, { key });
    return chunk && toUnsigned(chunk[0]);
  });
}
