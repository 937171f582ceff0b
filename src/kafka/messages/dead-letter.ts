import { z } from 'zod';
import type { Refusal } from '../../refusal.js';
import { type Message, nameOf, type Received, sizeOf } from '../message.js';
import type { Topic } from '../topics.js';
import { parseJson, SCHEMA } from './json.js';

const CAUSE_HEADER = 'headwater-cause';
export const KEY_HEADER = 'headwater-key';

const MAX_TEXT_LENGTH = 2_000;

export const causeSchema = z.object({
  schema: z.literal(SCHEMA),
  stage: z.string().describe('The stage that refused the message.'),
  code: z.string().describe('EMPTY, MALFORMED, UNSUPPORTED_FORMAT, OVER_LIMIT, UNREADABLE or INTERNAL.'),
  message: z.string(),
  key: z.string().describe("The caller's name for the paper."),
  time: z.iso.datetime(),
  original: z.object({ topic: z.string(), partition: z.int().min(0), offset: z.int().min(0) }),
  carried: z.boolean().describe('Whether the letter holds the message. If not, only `original` leads to it.'),
});

export type Cause = z.infer<typeof causeSchema>;

/** Keyed by the original's position, so that one refused twice is one letter, and a tombstone can clear it. */
export function toDeadLetter(original: Received, refusal: Refusal & { stage: string }, topic: Topic): Message {
  const letter = (carried: boolean): Message => {
    const cause: Cause = {
      schema: SCHEMA,
      stage: refusal.stage,
      code: refusal.code,
      message: refusal.message.slice(0, MAX_TEXT_LENGTH),
      key: refusal.key.slice(0, MAX_TEXT_LENGTH),
      time: new Date().toISOString(),
      original: { topic: original.topic, partition: original.partition, offset: original.offset },
      carried,
    };
    return {
      topic: topic.name,
      key: Buffer.from(nameOf(original)),
      value: (carried && original.value) || Buffer.alloc(0),
      headers: {
        [CAUSE_HEADER]: Buffer.from(JSON.stringify(cause)),
        ...(carried && original.key && { [KEY_HEADER]: original.key }),
      },
    };
  };
  const whole = letter(original.unreadable === undefined);
  return sizeOf(whole) <= topic.maxBytes ? whole : letter(false);
}

/** Undefined for anything on the topic that is not a dead letter. */
export function causeOf({ headers }: Message): Cause | undefined {
  const header = headers?.[CAUSE_HEADER];
  try {
    return header && parseJson(header, causeSchema, 'a dead letter');
  } catch {
    return undefined;
  }
}
