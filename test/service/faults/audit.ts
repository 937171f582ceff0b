import { isDeepStrictEqual } from 'node:util';
import { listDeadLetters } from '../../../src/kafka/dead-letters.js';
import { trace } from '../../../src/pipeline.js';
import { isRefusal } from '../../../src/refusal.js';
import { loadModel } from '../../../src/score/model.js';
import type { Ranking } from '../../../src/score/ranking.js';
import type { Graph } from '../../../src/store/graph.js';
import { openStore } from '../../../src/store/open-store.js';
import type { Store } from '../../../src/store/store.js';
import type { Deployment } from '../rig/deployment.js';

export interface Audit {
  readonly rankingMessages: number;
  readonly graphRows: number;
  /** Each must be 0. */
  readonly errors: Readonly<Record<string, number>>;
}

/**
 * Compares topics and Neo4j with an undisturbed `trace` of the papers as they reached `link`. That includes repeats,
 * because the stored ranking of a text that came under two keys bears the one that came last.
 */
export async function audit(
  deployment: Deployment,
  papers: ReadonlyMap<string, Buffer>,
  badKeys: readonly string[],
): Promise<Audit> {
  const arrivals = (await deployment.messages('read')).map(({ key }) => String(key));
  const inputs = arrivals.flatMap((key) => {
    const bytes = papers.get(key);
    return bytes ? [{ key, origin: key, bytes }] : [];
  });
  const [embedded, neo4j] = [await openStore(), await openStore(deployment.store, { readOnly: true })];
  try {
    const expected = new Map<string, string>();
    for await (const result of trace(inputs, { store: embedded, model: await loadModel() })) {
      if (!isRefusal(result)) expected.set(result.paper.key, JSON.stringify(result));
    }
    const published = (await deployment.messages('rankings')).map(({ value }) => String(value));
    const [right, seen] = [new Set(expected.values()), new Set(published)];
    const [wanted, stored] = [await rankingsIn(embedded), await rankingsIn(neo4j)];
    const graph = await neo4j.readGraph();
    const letters = new Set((await listDeadLetters(deployment.settings)).map(({ key }) => key));
    const count = <T>(items: Iterable<T>, wrong: (item: T) => boolean): number => [...items].filter(wrong).length;
    return {
      rankingMessages: published.length,
      graphRows: rowsOf(graph).length,
      errors: {
        'good papers with no ranking in the topic': count(papers.keys(), (key) => !seen.has(expected.get(key) ?? '')),
        'rankings in the topic that differ from trace': count(published, (ranking) => !right.has(ranking)),
        'rankings missing or different in Neo4j': count(wanted, ([id, one]) => !isDeepStrictEqual(one, stored.get(id))),
        'changes logged twice or not at all': Math.abs((await neo4j.lastChange()) - (await embedded.lastChange())),
        'nodes and edges doubled, missing or different': mismatches(graph, await embedded.readGraph()),
        'bad messages with no dead letter': count(badKeys, (key) => !letters.has(key)),
        'good papers with a dead letter': count(letters, (key) => !badKeys.includes(key)),
      },
    };
  } finally {
    await Promise.all([embedded.close(), neo4j.close()]);
  }
}

async function rankingsIn(store: Store): Promise<Map<string, Ranking>> {
  const rankings = new Map<string, Ranking>();
  for await (const { ranking } of store.rankings()) rankings.set(ranking.paper.id, ranking);
  return rankings;
}

function rowsOf({ nodes, edges }: Graph): string[] {
  return [...nodes, ...edges].map(({ properties, ...rest }) =>
    JSON.stringify([rest, properties].map((fields) => Object.entries(fields).sort())),
  );
}

function mismatches(actual: Graph, expected: Graph): number {
  const balance = new Map<string, number>();
  for (const row of rowsOf(actual)) balance.set(row, (balance.get(row) ?? 0) + 1);
  for (const row of rowsOf(expected)) balance.set(row, (balance.get(row) ?? 0) - 1);
  return [...balance.values()].filter((difference) => difference !== 0).length;
}
