import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import kafkajs, { type Kafka, type SASLOptions } from 'kafkajs';
import type { KafkaSettings } from '../settings.js';
import { registerCodecs } from './decompression.js';

const DISCONNECT_MS = 3_000;

registerCodecs();
stopIdlePolling();

/** It retries only briefly. Callers decide whether to wait out an outage. */
export function createClient({ brokers, tls, sasl }: KafkaSettings): Kafka {
  return new kafkajs.Kafka({
    clientId: 'headwater',
    brokers: [...brokers],
    ssl: tls,
    sasl: sasl as SASLOptions | undefined,
    connectionTimeout: 3_000,
    authenticationTimeout: 10_000,
    requestTimeout: 20_000,
    retry: { retries: 2, initialRetryTime: 100, maxRetryTime: 1_000, factor: 0.2, multiplier: 2 },
    logLevel: kafkajs.logLevel.NOTHING,
  });
}

/** kafkajs waits for every reply before it disconnects, and a lost broker sends none. */
export async function awaitBriefly(disconnecting: Promise<unknown>): Promise<void> {
  await Promise.race([disconnecting.catch(() => {}), setTimeout(DISCONNECT_MS, undefined, { ref: false })]);
}

interface RequestQueue {
  readonly pending: readonly unknown[];
  scheduleCheckPendingRequests(): void;
}

/** kafkajs 2.2.4 wakes every millisecond for each connection, to look at a queue that is empty. */
function stopIdlePolling(): void {
  const { prototype }: { prototype: RequestQueue } = createRequire(import.meta.url)('kafkajs/src/network/requestQueue');
  const schedule = prototype.scheduleCheckPendingRequests;
  prototype.scheduleCheckPendingRequests = function (this: RequestQueue) {
    if (this.pending.length > 0) schedule.call(this);
  };
}
