import { fromEvent, map, type Observable, takeUntil, tap } from 'rxjs';
import { HeadwaterError } from '../errors.js';
import { inBatches } from '../flow/in-batches.js';
import { pullThrough } from '../flow/pull-through.js';
import type { Consumer, Delivery } from '../kafka/client/consumer.js';
import type { Producer } from '../kafka/client/producer.js';
import { type Message, nameOf, sizeOf } from '../kafka/message.js';
import { toDeadLetter } from '../kafka/messages/dead-letter.js';
import { type Topics, tooLarge } from '../kafka/topics.js';
import { PAPERS_IN_FLIGHT, placesFor } from '../pipeline.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { namesOf } from './decode.js';
import type { Monitor } from './monitor.js';
import type { Turn } from './patient-store.js';
import type { Content, Stage } from './stages.js';

const RESULTS_PER_SEND = 64;

export interface RelayEnds {
  readonly consumer: Consumer;
  readonly producer: Producer;
  readonly topics: Topics;
  readonly monitor: Monitor;
  /** No more messages are taken, and those in flight are finished. */
  readonly stop: AbortSignal;
}

interface Taken {
  readonly delivery: Delivery;
  readonly takenAt: number;
}

interface Outcome extends Taken {
  readonly message: Message;
  readonly refusal?: Refusal;
}

/** Pipes one membership's messages through a stage. A message is finished once the brokers have its outcome. */
export async function relay(stage: Stage, ends: RelayEnds): Promise<void> {
  const { consumer, producer, topics, monitor, stop } = ends;
  const patience = AbortSignal.any([stop, consumer.ended]);
  const inFlight = monitor.metrics.inFlight.labels(stage.name);
  const taken: Taken[] = [];

  const turn: Turn = {
    persist: (call) => monitor.persist(`${stage.name} store`, call, patience),
    async confirm() {
      await consumer.confirm();
      if (!consumer.hasPartitions) throw new HeadwaterError('STALE_WRITER', 'Another process has become the writer.');
    },
  };

  function take(delivery: Delivery): void {
    taken.push({ delivery, takenAt: performance.now() });
    inFlight.inc();
  }

  async function send(outcomes: Outcome[]): Promise<Outcome[]> {
    const owned = () => outcomes.filter(({ delivery }) => consumer.owns(delivery));
    const attempt = () => consumer.confirm().then(() => producer.send(owned().map(({ message }) => message)));
    await monitor.persist(`${stage.name} output`, attempt, patience);
    for (const outcome of owned()) report(stage, outcome, monitor);
    return outcomes;
  }

  const work = (deliveries: Observable<Delivery>) =>
    deliveries.pipe(
      tap(take),
      stage.operator(turn),
      map((result) => outcomeOf(stage, taken.shift() as Taken, result, topics)),
      inBatches(RESULTS_PER_SEND, send),
      takeUntil(fromEvent(consumer.ended, 'abort')),
    );
  const places = ({ value }: Delivery): number => (value ? placesFor(value) : 1);

  try {
    for await (const { delivery } of pullThrough(consumer.messages(stop), work, PAPERS_IN_FLIGHT, places)) {
      consumer.finish(delivery);
      inFlight.dec();
    }
    consumer.ended.throwIfAborted();
  } finally {
    inFlight.set(0);
  }
}

function outcomeOf(stage: Stage, taken: Taken, result: Content | Refusal, topics: Topics): Outcome {
  if (isRefusal(result)) {
    const message = toDeadLetter(taken.delivery, { ...result, stage: stage.name }, topics['dead-letters']);
    return { ...taken, message, refusal: result };
  }
  const message = { topic: topics[stage.to].name, ...result };
  const excess = tooLarge(sizeOf(message), topics[stage.to]);
  return excess ? outcomeOf(stage, taken, refuse(namesOf(taken.delivery).key, excess), topics) : { ...taken, message };
}

function report({ name: stage }: Stage, { delivery, takenAt, refusal }: Outcome, { log, metrics }: Monitor): void {
  const id = nameOf(delivery);
  metrics.seconds.observe({ stage }, (performance.now() - takenAt) / 1000);
  if (refusal) {
    metrics.deadLetters.inc({ stage, code: refusal.code });
    log.warn({ stage, id, key: refusal.key, code: refusal.code, cause: refusal.message }, 'dead letter');
  } else {
    metrics.papers.inc({ stage });
    log.debug({ stage, id }, 'passed on');
  }
}
