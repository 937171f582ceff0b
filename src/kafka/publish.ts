import { pipe } from 'rxjs';
import { inBatches } from '../flow/in-batches.js';
import { pullThrough } from '../flow/pull-through.js';
import { convertPdfs, type GrobidOptions } from '../read/grobid/convert-pdfs.js';
import { enforce } from '../read/limits.js';
import type { Input } from '../read/read-paper.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { withAdmin } from './client/admin.js';
import { Producer } from './client/producer.js';
import { type Message, sizeOf } from './message.js';
import type { KafkaSettings } from './settings.js';
import { ensureTopic, type Topic, type TopicLayout, tooLarge } from './topics.js';

const BYTES_IN_FLIGHT = 8 * 2 ** 20;
const PAPERS_PER_SEND = 64;

/**
 * Sends papers in order, and yields each one's message once the brokers have it, or a refusal if it cannot go.
 * With a GROBID, a PDF goes as its TEI. Without one it goes as it is, for the service's own GROBID.
 */
export async function* publish(
  inputs: Iterable<Input | Refusal> | AsyncIterable<Input | Refusal>,
  settings: KafkaSettings,
  options: TopicLayout & GrobidOptions = {},
): AsyncGenerator<Message | Refusal> {
  const topic = await withAdmin(settings, (admin) => ensureTopic(admin, 'papers', options));
  const producer = new Producer(settings);
  const send = inBatches(PAPERS_PER_SEND, async (batch: (Input | Refusal)[]) => {
    const results = batch.map((input) => (isRefusal(input) ? input : toMessage(input, topic)));
    await producer.send(results.filter((result): result is Message => !isRefusal(result)));
    return results;
  });
  try {
    yield* pullThrough(inputs, pipe(convertPdfs(options), send), BYTES_IN_FLIGHT, (input) =>
      isRefusal(input) ? 1 : input.bytes.length,
    );
  } finally {
    await producer.close();
  }
}

function toMessage({ key, bytes }: Input, topic: Topic): Message | Refusal {
  const value = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const message = { topic: topic.name, key: Buffer.from(key), value };
  try {
    enforce('bytes', bytes.length);
  } catch (error) {
    return refuse(key, error);
  }
  const excess = tooLarge(sizeOf(message), topic);
  return excess ? refuse(key, excess) : message;
}
