import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { namedQueries } from '../../cypher/named-queries.js';
import { runQuery } from '../../cypher/run-query.js';
import { copyStore } from '../../store/copy-store.js';
import { openStore } from '../../store/open-store.js';
import type { Store } from '../../store/store.js';
import { type Route, route } from '../route.js';
import * as schemas from '../schemas.js';
import type { Site } from '../site.js';

const MOST_ROWS = 1000;

/** The query engine runs in another process, which cannot see this one's memory. */
async function onCopyOf<T>(store: Store, use: (path: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'headwater-'));
  try {
    const path = join(folder, 'graph.db');
    const copy = await openStore(path);
    await copyStore(store, copy).finally(() => copy.close());
    return await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function cypherRoutes({ store, location, queryTimeoutMs }: Site): Route[] {
  return [
    route({
      name: 'queries',
      method: 'GET',
      path: '/queries',
      summary: 'The named queries.',
      output: z.array(schemas.namedQuery),
      handle: async () => namedQueries().map((query) => ({ ...query, parameters: [...query.parameters] })),
    }),
    route({
      name: 'cypher',
      method: 'POST',
      path: '/cypher',
      summary: `Runs read-only Cypher or a named query, and gives up to ${MOST_ROWS} rows.`,
      body: z.object({
        query: z.string().trim().min(1).max(10_000),
        parameters: z
          .array(z.string().regex(/^[\p{L}\p{N}_]+=/u, 'It must be NAME=VALUE'))
          .max(50)
          .default([]),
      }),
      output: schemas.answer,
      atOnce: 2,
      async handle({ body: { query, parameters }, signal }) {
        const limits = { timeoutMs: queryTimeoutMs, maxRows: MOST_ROWS + 1, signal };
        const run = (place: string) => runQuery(query, { store: place, parameters, ...limits });
        const { columns, rows } = await (location === undefined ? onCopyOf(store, run) : run(location));
        const shown = rows.slice(0, MOST_ROWS).map((row) => [...row]);
        return { columns: [...columns], rows: shown, truncated: rows.length > MOST_ROWS };
      },
    }),
  ];
}
