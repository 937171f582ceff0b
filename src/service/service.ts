import { setMaxListeners } from 'node:events';
import { hasCode } from '../errors.js';
import type { KafkaSettings } from '../kafka/settings.js';
import { ensureTopics, MAX_MESSAGE_BYTES, type TopicLayout } from '../kafka/topics.js';
import type { Model } from '../score/model.js';
import type { Store } from '../store/store.js';
import type { Monitor } from './monitor.js';
import { runStage, type StageContext } from './run-stage.js';
import type { StageName } from './stage-names.js';
import { linkStage, readStage, type Stage, scoreStage } from './stages.js';
import { watchServers } from './watch-servers.js';

export interface ServiceOptions {
  readonly stages: readonly StageName[];
  readonly settings: KafkaSettings;
  readonly layout: TopicLayout;
  readonly sessionTimeoutMs?: number;
  readonly grobid?: string;
  /** Each is called only if a stage needs it. */
  readonly openStore: () => Promise<Store>;
  readonly loadModel: () => Promise<Model>;
  readonly monitor: Monitor;
  readonly stop: AbortSignal;
}

/** Runs the stages until `stop` aborts and they have drained, or until one fails in a way that waiting cannot mend. */
export async function runService(options: ServiceOptions): Promise<void> {
  const { stages: names, settings, layout, monitor } = options;
  const failure = new AbortController();
  const stop = AbortSignal.any([options.stop, failure.signal]);
  setMaxListeners(0, stop);
  stop.addEventListener('abort', () => monitor.problems.set('process', 'It is stopping.'));
  for (const name of names) monitor.problems.set(name, 'It has not joined its group yet.');

  const fail = (error: unknown): void => {
    const interrupted = stop.aborted && (hasCode(error, 'UNAVAILABLE') || hasCode(error, 'STALE_WRITER'));
    if (interrupted) monitor.log.warn({ cause: error.message }, 'work in flight is left for the next start');
    else failure.abort(error);
  };

  let store: Store | undefined;
  try {
    const model = names.includes('score') ? await options.loadModel() : undefined;
    const topics = await monitor.persist('kafka', () => ensureTopics(settings, layout), stop);
    for (const { name: topic, maxBytes } of Object.values(topics)) {
      if (maxBytes < MAX_MESSAGE_BYTES) monitor.log.warn({ topic, maxBytes }, 'topic too small for the largest papers');
    }
    if (names.some((name) => name !== 'read')) store = await monitor.persist('store', options.openStore, stop);

    const stages: Stage[] = [];
    if (names.includes('read')) stages.push(readStage(options.grobid, (call) => monitor.persist('grobid', call, stop)));
    if (store && names.includes('link')) stages.push(linkStage(store, monitor.metrics));
    if (store && model) stages.push(scoreStage(model, store));

    const context: StageContext = { ...options, topics, stop };
    watchServers(stages, store, context);
    await Promise.all(stages.map((stage) => runStage(stage, context).catch(fail)));
  } catch (error) {
    fail(error);
  } finally {
    await store?.close();
  }
  failure.signal.throwIfAborted();
}
