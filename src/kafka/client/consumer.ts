import type { Consumer as Client, ConsumerGroupJoinEvent, EachBatchPayload, KafkaMessage } from 'kafkajs';
import { HeadwaterError } from '../../errors.js';
import type { Received } from '../message.js';
import type { KafkaSettings } from '../settings.js';
import { Bell } from './bell.js';
import { awaitBriefly, createClient } from './connect.js';
import { UNREADABLE_HEADER } from './decompression.js';
import { explainFailure } from './failures.js';
import { Lease } from './lease.js';
import { bySeniority } from './seniority.js';

export const SESSION_TIMEOUT_MS = 10_000;
const COMMIT_EVERY_MS = 200;
/** A broker sends a batch that is larger than this all the same, by itself. */
const FETCH_BYTES = 4 * 2 ** 20;

export interface ConsumerOptions {
  readonly topic: string;
  readonly group: string;
  readonly sessionTimeoutMs?: number;
  /** By partition, where to start whatever the group has committed. Only for a group of one. */
  readonly seek?: ReadonlyMap<number, number>;
  /** For a group that has committed nothing: it starts at the end, and these offsets become its first commit. */
  readonly ends?: ReadonlyMap<number, number>;
  readonly onAssigned?: (partitions: readonly number[]) => void;
}

/** One unbroken spell of owning a partition. It outlasts a rebalance that leaves the partition where it was. */
interface Tenure {
  next: number;
  finished?: number;
  committed?: number;
}

export interface Delivery extends Received {
  readonly tenure: Tenure;
}

/**
 * One membership of a group. Fetching runs a batch ahead of the reader and heartbeats go on while it waits, however
 * long. Any failure ends the membership: a new one resumes from the committed offsets.
 */
export class Consumer {
  private readonly client: Client;
  private readonly ending = new AbortController();
  private readonly tenures = new Map<number, Tenure>();
  private readonly changed = new Bell();
  private readonly lease: Lease;
  private readonly beatMs: number;
  private queue: Delivery[] = [];
  private memberId?: string;
  private running?: Promise<void>;
  private sendCommit?: EachBatchPayload['commitOffsetsIfNecessary'];
  private commitTimer?: NodeJS.Timeout;

  constructor(
    private readonly settings: KafkaSettings,
    private readonly options: ConsumerOptions,
  ) {
    const { group, sessionTimeoutMs = SESSION_TIMEOUT_MS } = options;
    this.lease = new Lease((sessionTimeoutMs * 2) / 3);
    this.beatMs = Math.min(500, Math.ceil(sessionTimeoutMs / 10));
    this.client = createClient(settings).consumer({
      groupId: group,
      partitionAssigners: [bySeniority()],
      sessionTimeout: sessionTimeoutMs,
      rebalanceTimeout: 2 * sessionTimeoutMs,
      heartbeatInterval: this.beatMs,
      maxWaitTimeInMs: this.beatMs,
      maxBytes: FETCH_BYTES,
      maxBytesPerPartition: FETCH_BYTES,
      allowAutoTopicCreation: false,
      retry: { retries: 5, restartOnFailure: async () => false },
    });
    this.client.on('consumer.group_join', ({ payload }) => this.assign(payload));
    this.client.on('consumer.crash', ({ payload }) => this.end(payload.error));
    this.client.on('consumer.heartbeat', () => {
      this.lease.renew();
      this.changed.ring();
    });
  }

  /** Aborts, with the cause, when the membership is over. */
  get ended(): AbortSignal {
    return this.ending.signal;
  }

  get hasPartitions(): boolean {
    return this.tenures.size > 0;
  }

  /** Resolves once it is in the group, or told to stop. */
  async join(stop?: AbortSignal): Promise<void> {
    this.running = this.start().catch((error) => this.end(error));
    await this.until(() => this.memberId !== undefined, stop);
  }

  async *messages(stop?: AbortSignal): AsyncGenerator<Delivery> {
    for (;;) {
      await this.until(() => this.queue.length > 0, stop);
      if (stop?.aborted) return;
      const delivery = this.queue.shift();
      if (this.queue.length === 0) this.changed.ring();
      if (delivery) yield delivery;
    }
  }

  /** Waits until recent heartbeats show that no other member can have been given its partitions. */
  confirm(): Promise<void> {
    return this.until(() => this.lease.held);
  }

  owns({ partition, tenure }: Delivery): boolean {
    return this.tenures.get(partition) === tenure;
  }

  /** Lets the offset be committed. Call it in the order of delivery. */
  finish({ tenure, offset }: Delivery): void {
    tenure.finished = offset + 1;
    this.commitSoon();
  }

  /** Commits what is finished, and leaves the group. */
  async close(): Promise<void> {
    await awaitBriefly(this.commit());
    this.end(new HeadwaterError('UNAVAILABLE', 'The consumer is closed.'));
    // kafkajs would go on after a disconnection in the middle of its first join.
    await awaitBriefly(Promise.resolve(this.running).then(() => this.client.disconnect()));
  }

  private async start(): Promise<void> {
    const { topic, ends } = this.options;
    await this.client.connect();
    await this.client.subscribe({ topic, fromBeginning: !ends });
    await this.client.run({ autoCommit: false, eachBatchAutoResolve: false, eachBatch: (batch) => this.take(batch) });
    if (!ends) return;
    await this.client.commitOffsets([...ends].map(([partition, end]) => ({ topic, partition, offset: String(end) })));
  }

  private assign({ memberId, memberAssignment }: ConsumerGroupJoinEvent['payload']): void {
    if (this.ended.aborted) return;
    if (memberId !== (this.memberId ?? memberId)) {
      this.end(new HeadwaterError('UNAVAILABLE', `${this.options.group} dropped this member for missing heartbeats.`));
      return;
    }
    const { topic, seek, onAssigned } = this.options;
    const partitions = memberAssignment[topic] ?? [];
    for (const held of this.tenures.keys()) if (!partitions.includes(held)) this.tenures.delete(held);
    for (const partition of partitions) {
      const tenure = this.tenures.get(partition) ?? { next: seek?.get(partition) ?? 0 };
      this.tenures.set(partition, tenure);
      if (seek) this.client.seek({ topic, partition, offset: String(tenure.next) });
    }
    this.queue = this.queue.filter((delivery) => this.owns(delivery));
    this.memberId = memberId;
    this.lease.grant();
    this.changed.ring();
    onAssigned?.(partitions);
  }

  private async take({ batch, heartbeat, resolveOffset, commitOffsetsIfNecessary }: EachBatchPayload): Promise<void> {
    const { topic, partition, messages, highWatermark } = batch;
    const tenure = this.tenures.get(partition);
    this.sendCommit = commitOffsetsIfNecessary;
    while (this.queue.length > 0) {
      await this.changed.wait(this.beatMs);
      await heartbeat();
    }
    if (!tenure || this.tenures.get(partition) !== tenure) return;
    if (Number(highWatermark) < tenure.next && !this.options.seek) {
      this.end(new HeadwaterError('UNAVAILABLE', `${topic} has been cut short or made anew.`));
      return;
    }
    // After a rebalance kafkajs fetches again from the last commit.
    const unseen = messages.filter(({ offset }) => Number(offset) >= tenure.next);
    this.queue = unseen.map((message) => ({ ...contentOf(message), topic, partition, tenure }));
    tenure.next = Math.max(tenure.next, Number(batch.lastOffset()) + 1);
    resolveOffset(batch.lastOffset());
    this.changed.ring();
  }

  private commitSoon(): void {
    if (this.ended.aborted) return;
    this.commitTimer ??= setTimeout(async () => {
      await this.commit().catch(() => {});
      this.commitTimer = undefined;
      if (this.uncommitted().length > 0) this.commitSoon();
    }, COMMIT_EVERY_MS);
  }

  private uncommitted(): [number, Tenure][] {
    return [...this.tenures].filter(([, { finished, committed }]) => finished !== committed);
  }

  /** Not through the client's own `commitOffsets`, whose retries could outlive a rebalance. */
  private async commit(): Promise<void> {
    const due = this.uncommitted().map(([partition, tenure]) => ({ partition, tenure, offset: tenure.finished }));
    if (due.length === 0) return;
    const partitions = due.map(({ partition, offset }) => ({ partition, offset: String(offset) }));
    await this.sendCommit?.({ topics: [{ topic: this.options.topic, partitions }] });
    for (const { tenure, offset } of due) tenure.committed = offset;
  }

  private end(cause: unknown): void {
    this.ending.abort(explainFailure(cause, this.settings));
    clearTimeout(this.commitTimer);
    this.tenures.clear();
    this.queue = [];
    this.changed.ring();
  }

  private async until(condition: () => boolean, stop?: AbortSignal): Promise<void> {
    while (!stop?.aborted) {
      this.ended.throwIfAborted();
      if (condition()) return;
      await this.changed.wait(this.beatMs);
    }
  }
}

function contentOf({ key, value, offset, headers = {} }: KafkaMessage): Omit<Received, 'topic' | 'partition'> {
  const single = Object.entries(headers).filter((header): header is [string, Buffer] => Buffer.isBuffer(header[1]));
  const unreadable = value === null ? headers[UNREADABLE_HEADER]?.toString() : undefined;
  return { key, value, offset: Number(offset), headers: Object.fromEntries(single), unreadable };
}
