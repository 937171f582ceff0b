import { loadModel, type ModelOptions, openStore, type Ranking, type Store, trace } from '../../src/index.js';

/** Traces documents, keyed by their places, into a new store in memory or the one given. */
export async function traceWith(options: ModelOptions, documents: readonly string[], given?: Store) {
  const [model, store] = await Promise.all([loadModel(options), given ?? openStore()]);
  const inputs = documents.map((text, index) => ({ key: String(index), bytes: Buffer.from(text) }));
  const rankings: Ranking[] = [];
  for await (const result of trace(inputs, { store, model })) rankings.push(result as Ranking);
  if (!given) await store.close();
  return rankings;
}
