import { map, type OperatorFunction } from 'rxjs';
import { HeadwaterError } from '../errors.js';
import type { Received } from '../kafka/message.js';
import { type Refusal, refuse } from '../refusal.js';

const MAX_KEY_BYTES = 4_096;

interface Names {
  readonly key: string;
  readonly origin: string;
}

/** A message with no key is named by its position, and has no origin. */
export function namesOf({ key, partition, offset }: Received): Names {
  const origin = key?.toString('utf8', 0, MAX_KEY_BYTES) ?? '';
  return { key: origin || `${partition}-${offset}`, origin };
}

/** Reads each message's value with `parse`. A message that has none, or makes it throw, becomes a `Refusal`. */
export function decode<T>(parse: (value: Buffer, names: Names) => T): OperatorFunction<Received, T | Refusal> {
  return map((message) => {
    const names = namesOf(message);
    try {
      return parse(valueIn(message), names);
    } catch (error) {
      return refuse(names.key, error);
    }
  });
}

function valueIn({ key, value, unreadable }: Received): Buffer {
  if (unreadable) throw new HeadwaterError('UNREADABLE', `Its batch cannot be decompressed: ${unreadable}.`);
  if (!value?.length) throw new HeadwaterError('EMPTY', 'The message has no value.');
  if (key && key.length > MAX_KEY_BYTES) {
    throw new HeadwaterError('OVER_LIMIT', `Its key is over the limit of ${MAX_KEY_BYTES} bytes.`);
  }
  return value;
}
