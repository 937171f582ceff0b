import { randomUUID } from 'node:crypto';
import { withAdmin } from '../../../src/kafka/client/admin.js';
import { Producer } from '../../../src/kafka/client/producer.js';
import { followRankings } from '../../../src/kafka/follow-rankings.js';
import type { Received } from '../../../src/kafka/message.js';
import { readRange } from '../../../src/kafka/read-range.js';
import { type KafkaSettings, kafkaSettings } from '../../../src/kafka/settings.js';
import { ensureTopics, type TopicKind, type TopicLayout, topicName } from '../../../src/kafka/topics.js';
import { sum } from '../../../src/numbers.js';
import type { Ranking } from '../../../src/score/ranking.js';
import { groupOf } from '../../../src/service/run-stage.js';
import type { StageName } from '../../../src/service/stage-names.js';
import { headwater } from '../../cli/program.js';
import { eventually } from './eventually.js';
import { Running } from './running.js';

type Bytes = string | Buffer | null;
export type Pair = readonly [key: Bytes, value: Bytes];

const INPUTS: Readonly<Record<StageName, TopicKind>> = { read: 'papers', link: 'read', score: 'linked' };

/** A set of topics of its own on real brokers, and the processes that work on them. */
export class Deployment {
  readonly topicPrefix = `test-${randomUUID().slice(0, 8)}`;
  readonly settings: KafkaSettings;
  readonly env: Record<string, string>;
  readonly processes: Running[] = [];
  private readonly ending = new AbortController();

  constructor(
    readonly brokers: readonly string[],
    readonly store: string,
  ) {
    this.settings = kafkaSettings(this);
    this.env = { HEADWATER_BROKERS: brokers.join(), HEADWATER_TOPIC_PREFIX: this.topicPrefix, HEADWATER_STORE: store };
  }

  run(...flags: string[]): Running {
    const running = new Running(flags, this.env);
    this.processes.push(running);
    return running;
  }

  headwater(...args: string[]): ReturnType<typeof headwater> {
    return headwater(args, { env: this.env });
  }

  topic(kind: TopicKind): string {
    return topicName(this.settings, kind);
  }

  async createTopics(layout: TopicLayout = {}): Promise<void> {
    await ensureTopics(this.settings, layout);
  }

  async send(kind: TopicKind, pairs: readonly Pair[]): Promise<void> {
    const bytes = (content: Bytes) => (typeof content === 'string' ? Buffer.from(content) : content);
    const messages = pairs.map(([key, value]) => ({ topic: this.topic(kind), key: bytes(key), value: bytes(value) }));
    const producer = new Producer(this.settings);
    await producer.send(messages).finally(() => producer.close());
  }

  async messages(kind: TopicKind): Promise<Received[]> {
    const messages: Received[] = [];
    for await (const message of readRange(this.settings, this.topic(kind))) messages.push(message);
    return messages;
  }

  /** How many messages the topic has ever been sent. */
  size(kind: TopicKind): Promise<number> {
    return withAdmin(this.settings, async (admin) => sum(await admin.offsets(this.topic(kind)), ({ end }) => end));
  }

  committed(stage: StageName): Promise<number> {
    return withAdmin(this.settings, async (admin) => {
      const offsets = await admin.committed(groupOf(this.settings, stage), this.topic(INPUTS[stage]));
      return sum([...offsets.values()], (offset) => offset);
    });
  }

  /** Waits until these stages, in turn, have committed all that was sent to them. */
  async settled(stages: readonly StageName[] = ['read', 'link', 'score'], timeoutMs = 150_000): Promise<void> {
    for (const stage of stages) {
      const caughtUp = async () => (await this.committed(stage)) >= (await this.size(INPUTS[stage]));
      await eventually(`${stage} to catch up`, caughtUp, { timeoutMs, everyMs: 250 });
    }
  }

  /** Reports every ranking, from the first until the deployment is disposed of. */
  follow(deliver: (ranking: Ranking) => void): void {
    const { brokers, topicPrefix } = this;
    void followRankings({ brokers, topicPrefix, fromBeginning: true }, deliver, this.ending.signal);
  }

  async dispose(): Promise<void> {
    this.ending.abort();
    await Promise.all(this.processes.map((running) => running.end('SIGKILL')));
  }
}
