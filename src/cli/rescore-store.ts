import { isDeepStrictEqual } from 'node:util';
import { openRepublisher, type Republisher } from '../kafka/republish.js';
import type { KafkaOptions } from '../kafka/settings.js';
import { isRefusal } from '../refusal.js';
import { loadModel, type Model } from '../score/model.js';
import type { ScoredPaper } from '../score/ranking.js';
import { openStore } from '../store/open-store.js';
import type { Store, TracedPaper } from '../store/store.js';
import { noteRefusal } from './inputs.js';
import { type ModelFlags, modelOptions } from './model-options.js';
import { Progress } from './output/progress.js';
import { type RankingOutput, startRankings } from './output/rankings.js';
import { count, note } from './output/terminal.js';
import { stopSignal } from './stop-signal.js';

const BATCH = 64;

export interface RescoreFlags extends ModelFlags, KafkaOptions, RankingOutput {
  readonly store: string;
}

/** Returns the exit status. */
export async function rescoreStore(flags: RescoreFlags): Promise<number> {
  const stop = stopSignal();
  const model = await loadModel(modelOptions(flags));
  const store = await openStore(flags.store, { existing: true });
  const tally = { rescored: 0, changed: 0, refused: 0 };
  let kafka: Republisher | undefined;
  try {
    kafka = await openRepublisher(flags);
    const changes = (await store.listTraced()).map(({ change }) => change);
    const progress = new Progress(changes.length);
    const write = await startRankings(flags);
    for (let start = 0; start < changes.length && !stop.aborted; start += BATCH) {
      const batch = changes.slice(start, start + BATCH);
      const due = (await store.readTraced(batch)).filter(
        ({ ranking }) => ranking?.model.id !== model.id || (ranking.llm && !ranking.llm.used),
      );
      const results = await Promise.all(due.map((paper) => rescore(paper, model, store)));
      const scored = results.filter((result) => result !== undefined);
      const changed = scored.filter(({ differs }) => differs);
      // Kafka first: a run that ends between the two then sends the same again, and loses nothing.
      if (kafka) await republish(changed, kafka, store);
      await store.saveRankings(scored);
      progress.clear();
      for (const { ranking } of changed) {
        await write(ranking);
        for (const warning of ranking.warnings) note(`Warning for ${ranking.paper.key}: ${warning}`);
      }
      for (const _ of batch) progress.advance();
      tally.rescored += scored.length;
      tally.changed += changed.length;
      tally.refused += due.length - scored.length;
    }
    progress.clear();
  } finally {
    await Promise.all([kafka?.close(), store.close()]);
  }
  note(
    `Rescored ${count(tally.rescored, 'paper')} with ${model.id}: ${tally.changed} changed${kafka ? ' and went to Kafka' : ''}.`,
  );
  if (stop.aborted) note('Stopped. The same command goes on from here.');
  return stop.aborted ? stop.reason : Math.sign(tally.refused);
}

async function rescore(
  { change, document, ranking: old }: TracedPaper,
  model: Model,
  store: Store,
): Promise<(ScoredPaper & { differs: boolean }) | undefined> {
  const { number, paper, citations, features } = change;
  const key = old?.paper.key ?? paper.id;
  const ranking = await model.rank({ key, id: paper.id, change: number, citations, features, document }, store);
  if (!isRefusal(ranking)) return { change: number, ranking, differs: !isDeepStrictEqual(ranking.edges, old?.edges) };
  noteRefusal(key, ranking);
  return undefined;
}

/** A running service may have replaced a paper meanwhile, and then its own ranking must be the topic's last. */
async function republish(papers: readonly ScoredPaper[], kafka: Republisher, store: Store): Promise<void> {
  await kafka.send(papers.map(({ ranking }) => [ranking.paper.id, ranking]));
  const current = new Set(
    (await store.readTraced(papers.map(({ change }) => change))).map(({ change }) => change.number),
  );
  for (const {
    ranking: { paper },
  } of papers.filter(({ change }) => !current.has(change))) {
    const [newer] = await store.readTraced((await store.listTraced(paper.id)).map(({ change }) => change));
    if (!newer || newer.ranking) await kafka.send([[paper.id, newer?.ranking ?? null]]);
  }
}
