import kafkajs, { type Producer as Client } from 'kafkajs';
import { type Message, sizeOf } from '../message.js';
import type { KafkaSettings } from '../settings.js';
import { awaitBriefly, createClient } from './connect.js';
import { explainFailure } from './failures.js';

/** Under a broker's default limit, so that messages which fit a topic singly also fit it together. */
const BATCH_BYTES = 1_000_000;

export class Producer {
  private readonly client: Client;
  private connected = false;

  constructor(private readonly settings: KafkaSettings) {
    this.client = createClient(settings).producer({
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
      retry: { retries: 3 },
    });
  }

  /** Resolves once every in-sync replica has them all. Order holds as long as calls do not overlap. */
  async send(messages: readonly Message[]): Promise<void> {
    try {
      if (!this.connected) await this.client.connect();
      this.connected = true;
      for (const batch of batchesOf(messages)) {
        await this.client.send({ topic: batch[0].topic, messages: batch, acks: -1 });
      }
    } catch (error) {
      throw explainFailure(error, this.settings);
    }
  }

  close(): Promise<void> {
    return awaitBriefly(this.client.disconnect());
  }
}

function* batchesOf(messages: readonly Message[]): Generator<Message[]> {
  for (const topic of new Set(messages.map((message) => message.topic))) {
    let batch: Message[] = [];
    let bytes = 0;
    for (const message of messages.filter((message) => message.topic === topic)) {
      if (batch.length > 0 && bytes + sizeOf(message) > BATCH_BYTES) {
        yield batch;
        [batch, bytes] = [[], 0];
      }
      batch.push(message);
      bytes += sizeOf(message);
    }
    yield batch;
  }
}
