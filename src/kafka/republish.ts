import type { Ranking } from '../score/ranking.js';
import { withAdmin } from './client/admin.js';
import { Producer } from './client/producer.js';
import { type KafkaOptions, kafkaSettings } from './settings.js';
import { ensureTopic } from './topics.js';

/** Writes to the rankings topic from outside the service. */
export interface Republisher {
  /** By paper id. Null is a tombstone, after which compaction forgets the paper. */
  send(rankings: readonly (readonly [id: string, ranking: Ranking | null])[]): Promise<void>;
  close(): Promise<void>;
}

/** Undefined unless brokers or a prefix are named, since a store alone says nothing of a Kafka. */
export async function openRepublisher(options: KafkaOptions): Promise<Republisher | undefined> {
  if (options.brokers === undefined && options.topicPrefix === undefined) return undefined;
  const settings = kafkaSettings(options);
  const { name: topic } = await withAdmin(settings, (admin) => ensureTopic(admin, 'rankings'));
  const producer = new Producer(settings);
  return {
    send: (rankings) =>
      producer.send(
        rankings.map(([id, ranking]) => ({
          topic,
          key: Buffer.from(id),
          value: ranking && Buffer.from(JSON.stringify(ranking)),
        })),
      ),
    close: () => producer.close(),
  };
}
