import type { Graph } from '../../src/store/graph.js';
import { openStore, type StoreOptions } from '../../src/store/open-store.js';

/** The whole graph of a store file or a Neo4j database, sorted. A writer may have the store open. */
export async function dumpGraph(location: string, options: StoreOptions = {}): Promise<Graph> {
  const store = await openStore(location, { ...options, readOnly: true });
  try {
    return await store.readGraph();
  } finally {
    await store.close();
  }
}
