import type { ErrorCode } from '../errors.js';
import { Consumer } from '../kafka/client/consumer.js';
import { Producer } from '../kafka/client/producer.js';
import { retry } from '../kafka/retry.js';
import type { KafkaSettings } from '../kafka/settings.js';
import { ensureTopics, type TopicLayout, type Topics } from '../kafka/topics.js';
import type { Monitor } from './monitor.js';
import { relay } from './relay.js';
import type { StageName } from './stage-names.js';
import type { Stage } from './stages.js';

/** After any of these, the work in flight is dropped and done again from the committed offsets. */
const PASSING: readonly ErrorCode[] = ['UNAVAILABLE', 'STALE_WRITER', 'STORE_WRITE'];

export interface StageContext {
  readonly settings: KafkaSettings;
  readonly layout: TopicLayout;
  readonly topics: Topics;
  readonly sessionTimeoutMs?: number;
  readonly monitor: Monitor;
  readonly stop: AbortSignal;
}

export function groupOf({ prefix }: KafkaSettings, stage: StageName): string {
  return `${prefix}.${stage}`;
}

/** Keeps a stage in its group until told to stop. */
export async function runStage(stage: Stage, context: StageContext): Promise<void> {
  const { settings, layout, monitor, stop } = context;
  let topics: Topics | undefined = context.topics;
  const attempt = async (): Promise<void> => {
    const current = topics ?? (await ensureTopics(settings, layout));
    topics = undefined;
    await takeTurn(stage, { ...context, topics: current });
  };
  await retry(attempt, { signal: stop, codes: PASSING, onFailure: (error) => monitor.retrying(stage.name, error) });
}

async function takeTurn(stage: Stage, context: StageContext): Promise<void> {
  const { settings, topics, sessionTimeoutMs, monitor, stop } = context;
  const held = monitor.metrics.partitions.labels(stage.name);
  const producer = new Producer(settings);
  const consumer = new Consumer(settings, {
    topic: topics[stage.from].name,
    group: groupOf(settings, stage.name),
    sessionTimeoutMs,
    onAssigned(partitions) {
      held.set(partitions.length);
      monitor.problems.delete(stage.name);
      monitor.log.info({ stage: stage.name, partitions }, partitions.length > 0 ? 'working' : 'standing by');
    },
  });
  try {
    await consumer.join(stop);
    if (stop.aborted) return;
    consumer.ended.throwIfAborted();
    await relay(stage, { consumer, producer, topics, monitor, stop });
  } finally {
    held.set(0);
    await Promise.all([consumer.close(), producer.close()]);
  }
}
