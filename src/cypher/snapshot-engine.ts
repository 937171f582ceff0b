import { fork } from 'node:child_process';
import { once } from 'node:events';
import { HeadwaterError } from '../errors.js';
import type { GraphPart } from '../store/graph.js';
import { type Answer, type Engine, timedOut } from './engine.js';
import type { Reply, Request } from './snapshot-process.js';

/** Through `dist`, so that the path also holds when this file runs from `src`. */
const PROGRAM = new URL('../../dist/cypher/snapshot-process.js', import.meta.url);

/** Grafeo cannot interrupt a query, so the snapshot lives in a process of its own, which a timeout kills. */
export async function openSnapshotEngine(path: string, part: GraphPart, timeoutMs: number): Promise<Engine> {
  const child = fork(PROGRAM, {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');

  async function ask(request: Request): Promise<Answer> {
    child.send(request, () => {});
    const reply = await Promise.race([once(child, 'message').then(([message]) => message as Reply), exited]);
    if ('answer' in reply) return reply.answer;
    if ('code' in reply) throw new HeadwaterError(reply.code, reply.message);
    throw new HeadwaterError(
      'QUERY',
      `The snapshot's process ended (${child.signalCode ?? child.exitCode}), perhaps for lack of memory. ` +
        'Narrow the query, or copy the store to Neo4j.',
    );
  }

  async function close(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
  }

  await ask({ path, part }).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    close,
    async query(cypher, parameters) {
      let late = false;
      const timer = setTimeout(() => {
        late = child.kill('SIGKILL');
      }, timeoutMs);
      try {
        return await ask({ cypher, parameters });
      } catch (error) {
        throw late ? timedOut(timeoutMs) : error;
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
