import { setTimeout } from 'node:timers/promises';
import kafkajs, { type Admin as Client } from 'kafkajs';
import type { KafkaSettings } from '../settings.js';
import { awaitBriefly, createClient } from './connect.js';
import { explainFailure, typeOf } from './failures.js';

const { ConfigResourceTypes, ConfigSource } = kafkajs;

/** A new topic is unknown to some brokers, or has no leader, for a moment. */
const NOT_YET = /^(UNKNOWN_TOPIC_OR_PARTITION|LEADER_NOT_AVAILABLE|NOT_LEADER_FOR_PARTITION)$/;
const SETTLING = { attempts: 20, waitMs: 200 } as const;

type Config = Readonly<Record<string, string>>;

export interface NewTopic {
  readonly name: string;
  readonly partitions: number;
  readonly replication?: number;
  readonly config: Config;
}

export interface PartitionRange {
  readonly partition: number;
  readonly start: number;
  /** The offset that the next message will get. */
  readonly end: number;
}

/** Connects for the length of `work`, and explains its failures. */
export async function withAdmin<T>(settings: KafkaSettings, work: (admin: Admin) => Promise<T>): Promise<T> {
  const client = createClient(settings).admin({ retry: { retries: 1 } });
  try {
    await client.connect();
    return await work(new Admin(settings, client));
  } catch (error) {
    throw explainFailure(error, settings);
  } finally {
    await awaitBriefly(client.disconnect());
  }
}

export class Admin {
  constructor(
    readonly settings: KafkaSettings,
    private readonly client: Client,
  ) {}

  async hasTopic(name: string): Promise<boolean> {
    return (await this.client.listTopics()).includes(name);
  }

  /** Does nothing if another process has just made it. */
  async createTopic({ name, partitions, replication = -1, config }: NewTopic): Promise<void> {
    const topic = { topic: name, numPartitions: partitions, replicationFactor: replication };
    await this.client.createTopics({ topics: [{ ...topic, configEntries: entriesOf(config) }], waitForLeaders: false });
    await settled(() => this.client.describeConfigs(configsOf(name)).catch(unlessDenied));
  }

  /** `configured` says whether it has any setting of its own. Undefined without the right to ask. */
  async describeTopic(name: string): Promise<{ maxBytes: number; configured: boolean } | undefined> {
    const described = await this.client.describeConfigs(configsOf(name)).catch(unlessDenied);
    const entries = described?.resources[0].configEntries;
    return (
      entries && {
        maxBytes: Number(entries.find(({ configName }) => configName === 'max.message.bytes')?.configValue),
        configured: entries.some(({ configSource }) => configSource === ConfigSource.TOPIC_CONFIG),
      }
    );
  }

  /** Replaces all of its settings. False without the right to. */
  async configureTopic(name: string, config: Config): Promise<boolean> {
    const resources = [{ type: ConfigResourceTypes.TOPIC, name, configEntries: entriesOf(config) }];
    return this.client.alterConfigs({ validateOnly: false, resources }).then(
      () => true,
      (error) => unlessDenied(error) ?? false,
    );
  }

  async offsets(topic: string): Promise<PartitionRange[]> {
    const partitions = await settled(() => this.client.fetchTopicOffsets(topic));
    return partitions.map(({ partition, low, high }) => ({ partition, start: Number(low), end: Number(high) }));
  }

  /** By partition, for those where the group has committed. */
  async committed(groupId: string, topic: string): Promise<Map<number, number>> {
    const [found] = await this.client.fetchOffsets({ groupId, topics: [topic] });
    const offsets = (found?.partitions ?? []).map(({ partition, offset }) => [partition, Number(offset)] as const);
    return new Map(offsets.filter(([, offset]) => offset >= 0));
  }
}

function configsOf(name: string) {
  return { includeSynonyms: false, resources: [{ type: ConfigResourceTypes.TOPIC, name }] };
}

function entriesOf(config: Config): { name: string; value: string }[] {
  return Object.entries(config).map(([name, value]) => ({ name, value }));
}

function unlessDenied(error: unknown): undefined {
  if (!typeOf(error).endsWith('AUTHORIZATION_FAILED')) throw error;
}

async function settled<T>(ask: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask();
    } catch (error) {
      if (attempt === SETTLING.attempts || !NOT_YET.test(typeOf(error))) throw error;
      await setTimeout(SETTLING.waitMs);
    }
  }
}
