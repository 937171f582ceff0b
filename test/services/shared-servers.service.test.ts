import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Kafka, logLevel, Partitioners } from 'kafkajs';
import neo4j from 'neo4j-driver';
import { expect, it, onTestFinished } from 'vitest';
import { consoleConsumer, consoleProducer } from './console-clients.js';
import { describeWithJava, describeWithServices } from './suites.js';

describeWithServices('the shared servers', ({ brokers, neo4jUrl }) => {
  const kafka = new Kafka({ brokers, logLevel: logLevel.NOTHING });

  async function newTopic(): Promise<string> {
    const topic = `launcher-${randomUUID()}`;
    const admin = kafka.admin();
    await admin.connect();
    onTestFinished(() => admin.disconnect());
    await admin.createTopics({ topics: [{ topic, configEntries: [{ name: 'max.message.bytes', value: '8000000' }] }] });
    return topic;
  }

  it('let kafkajs create a topic, produce, and consume in a group with a short session', async () => {
    const topic = await newTopic();
    const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
    const consumer = kafka.consumer({
      groupId: topic,
      sessionTimeout: 2000,
      heartbeatInterval: 300,
      maxWaitTimeInMs: 200,
    });
    onTestFinished(() => producer.disconnect());
    onTestFinished(() => consumer.disconnect());
    await Promise.all([producer.connect(), consumer.connect()]);
    await producer.send({ topic, messages: [{ value: 'a paper' }] });

    const values: string[] = [];
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({ eachMessage: async ({ message }) => void values.push(String(message.value)) });
    await expect.poll(() => values, { timeout: 20_000 }).toEqual(['a paper']);
  });

  it('answer Cypher without a password', async () => {
    const driver = neo4j.driver(neo4jUrl);
    onTestFinished(() => driver.close());
    const { records } = await driver.executeQuery("RETURN 'here' AS answer");
    expect(records[0].get('answer')).toBe('here');
  });

  describeWithJava("Kafka's console clients", () => {
    it('carry 5 MB in each codec', async () => {
      const topic = await newTopic();
      const codecs = ['gzip', 'snappy', 'lz4', 'zstd'] as const;
      const line = (codec: string): string => `${codec.padEnd(5_000_000, '.')}\n`;
      for (const compression of codecs) {
        const { command, args } = await consoleProducer({ brokers, topic, compression });
        execFileSync(command, args, { input: line(compression), stdio: 'pipe', timeout: 30_000 });
      }
      const { command, args } = await consoleConsumer({ brokers, topic, maxMessages: codecs.length });
      const printed = execFileSync(command, args, { stdio: 'pipe', maxBuffer: 30_000_000, timeout: 30_000 });
      expect(printed.equals(Buffer.from(codecs.map(line).join('')))).toBe(true);
    });
  });
});
