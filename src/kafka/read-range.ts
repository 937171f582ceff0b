import { randomUUID } from 'node:crypto';
import { withAdmin } from './client/admin.js';
import { Consumer } from './client/consumer.js';
import type { Position, Received } from './message.js';
import type { KafkaSettings } from './settings.js';

/** kafkajs reads only in a group. One that never commits leaves nothing behind. */
export function privateGroup({ prefix }: KafkaSettings): string {
  return `${prefix}.reader-${randomUUID()}`;
}

/** What the topic holds now: all of it, or one partition from an offset on. */
export async function* readRange(settings: KafkaSettings, topic: string, from?: Position): AsyncGenerator<Received> {
  const ranges = await withAdmin(settings, async (admin) =>
    (await admin.hasTopic(topic)) ? admin.offsets(topic) : [],
  );
  const seek = new Map<number, number>();
  const ends = new Map<number, number>();
  for (const { partition, start, end } of ranges) {
    const wanted = !from ? start : from.partition === partition ? Math.max(start, from.offset) : end;
    seek.set(partition, Math.min(wanted, end));
    if (wanted < end) ends.set(partition, end);
  }
  if (ends.size === 0) return;

  const consumer = new Consumer(settings, { topic, group: privateGroup(settings), seek });
  try {
    await consumer.join();
    for await (const message of consumer.messages()) {
      const end = ends.get(message.partition) ?? 0;
      if (message.offset < end) yield message;
      if (message.offset + 1 >= end) ends.delete(message.partition);
      if (ends.size === 0) return;
    }
  } finally {
    await consumer.close();
  }
}
