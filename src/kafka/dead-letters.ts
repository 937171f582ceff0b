import { withAdmin } from './client/admin.js';
import { Producer } from './client/producer.js';
import { type Message, nameOf, type Position, type Received, sizeOf } from './message.js';
import { type Cause, causeOf, KEY_HEADER } from './messages/dead-letter.js';
import { readRange } from './read-range.js';
import type { KafkaSettings } from './settings.js';
import { ensureTopic, type TopicKind, tooLarge, topicName } from './topics.js';

const STAGE_INPUTS: readonly TopicKind[] = ['papers', 'read', 'linked'];

export interface DeadLetter extends Cause {
  /** The original's `topic:partition:offset`. */
  readonly id: string;
}

export interface Replayed {
  readonly letter: DeadLetter;
  /** Why it was not sent, and so stays a dead letter. */
  readonly problem?: string;
}

/** Those not yet replayed or discarded, oldest first. */
export async function listDeadLetters(settings: KafkaSettings): Promise<DeadLetter[]> {
  const letters = new Map<string, DeadLetter>();
  for await (const message of readRange(settings, topicName(settings, 'dead-letters'))) {
    const id = String(message.key);
    const cause = causeOf(message);
    if (cause) letters.set(id, { id, ...cause });
    else if (message.value === null) letters.delete(id);
  }
  return [...letters.values()];
}

/** Sends each message back to the topic that it came from, and then clears its letter. */
export async function* replayDeadLetters(
  settings: KafkaSettings,
  letters: readonly DeadLetter[],
): AsyncGenerator<Replayed> {
  if (letters.length === 0) return;
  const waiting = new Map(letters.map((letter) => [letter.id, letter]));
  const inputs = await withAdmin(settings, (admin) =>
    Promise.all(STAGE_INPUTS.map((kind) => ensureTopic(admin, kind))),
  );
  const producer = new Producer(settings);

  async function replay(letter: DeadLetter, stored: Received): Promise<string | undefined> {
    const topic = inputs.find(({ name }) => name === letter.original.topic);
    if (!topic) return `No stage reads ${letter.original.topic}.`;
    const content = causeOf(stored)?.carried
      ? { key: stored.headers?.[KEY_HEADER] ?? null, value: stored.value }
      : await findMessage(settings, letter.original);
    if (!content) return 'The letter does not carry its message, and the original is gone or cannot be read.';
    const message = { topic: topic.name, key: content.key, value: content.value };
    const excess = tooLarge(sizeOf(message), topic);
    if (!excess) await producer.send([message, tombstone(settings, letter)]);
    return excess?.message;
  }

  try {
    for await (const stored of readRange(settings, topicName(settings, 'dead-letters'))) {
      const letter = causeOf(stored) && waiting.get(String(stored.key));
      if (!letter) continue;
      waiting.delete(letter.id);
      yield { letter, problem: await replay(letter, stored) };
    }
  } finally {
    await producer.close();
  }
}

export async function discardDeadLetters(settings: KafkaSettings, letters: readonly DeadLetter[]): Promise<void> {
  const producer = new Producer(settings);
  await producer.send(letters.map((letter) => tombstone(settings, letter))).finally(() => producer.close());
}

function tombstone(settings: KafkaSettings, { id }: DeadLetter): Message {
  return { topic: topicName(settings, 'dead-letters'), key: Buffer.from(id), value: null };
}

async function findMessage(settings: KafkaSettings, position: Position): Promise<Received | undefined> {
  for await (const message of readRange(settings, position.topic, position)) {
    return nameOf(message) === nameOf(position) && message.unreadable === undefined ? message : undefined;
  }
  return undefined;
}
