export interface Position {
  readonly topic: string;
  readonly partition: number;
  readonly offset: number;
}

export interface Message {
  readonly topic: string;
  readonly key: Buffer | null;
  /** Null in a tombstone. */
  readonly value: Buffer | null;
  readonly headers?: Readonly<Record<string, Buffer>>;
}

export interface Received extends Message, Position {
  /** Why its batch could not be decompressed. It then has neither key nor value. */
  readonly unreadable?: string;
}

/** Covers the framing of a record and of its batch. */
const OVERHEAD_BYTES = 256;

/** At least what a broker counts against a topic's `max.message.bytes`. */
export function sizeOf({ key, value, headers = {} }: Message): number {
  const parts = [key, value, ...Object.values(headers)];
  return parts.reduce((size, part) => size + (part?.length ?? 0), OVERHEAD_BYTES);
}

export function nameOf({ topic, partition, offset }: Position): string {
  return `${topic}:${partition}:${offset}`;
}
