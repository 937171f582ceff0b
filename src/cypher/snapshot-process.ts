import type { GrafeoDB } from '@grafeo-db/js';
import { type ErrorCode, HeadwaterError, messageOf } from '../errors.js';
import type { GraphPart } from '../store/graph.js';
import { openStore } from '../store/open-store.js';
import type { Answer, Parameters } from './engine.js';
import { loadSnapshot, querySnapshot } from './snapshot.js';

export type Request =
  { readonly path: string; readonly part: GraphPart } | { readonly cypher: string; readonly parameters: Parameters };

export type Reply = { readonly answer: Answer } | { readonly code: ErrorCode; readonly message: string };

let database: GrafeoDB;

async function serve(request: Request): Promise<Answer> {
  if ('cypher' in request) return querySnapshot(database, request.cypher, request.parameters);
  const store = await openStore(request.path, { readOnly: true });
  database = await loadSnapshot(await store.readGraph(request.part).finally(() => store.close()));
  return { columns: [], rows: [] };
}

process.on('message', async (request: Request) => {
  const reply: Reply = await serve(request).then(
    (answer) => ({ answer }),
    (error) => ({ code: error instanceof HeadwaterError ? error.code : 'QUERY', message: messageOf(error) }),
  );
  process.send?.(reply);
});

// An ordinary exit would wait for a running query.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
