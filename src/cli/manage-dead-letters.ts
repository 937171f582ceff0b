import { HeadwaterError } from '../errors.js';
import { type DeadLetter, discardDeadLetters, listDeadLetters, replayDeadLetters } from '../kafka/dead-letters.js';
import { type KafkaOptions, kafkaSettings } from '../kafka/settings.js';
import type { Format } from './options.js';
import { writeRows } from './output/rows.js';
import { count, note } from './output/terminal.js';

export interface DeadLetterFlags extends KafkaOptions {
  readonly code?: string;
  readonly format: Format;
}

export async function list(names: readonly string[], flags: DeadLetterFlags): Promise<void> {
  const rows = (await choose(names, flags)).map((letter) => ({ ...letter }));
  await writeRows(['id', 'key', 'time', 'stage', 'code', 'message'], rows, flags.format);
}

export async function replay(names: readonly string[], flags: DeadLetterFlags): Promise<void> {
  let sent = 0;
  for await (const { letter, problem } of replayDeadLetters(kafkaSettings(flags), await choose(names, flags))) {
    if (problem) {
      note(`Kept ${letter.id}: ${problem}`);
      process.exitCode = 1;
    } else sent += 1;
  }
  note(`Replayed ${count(sent, 'dead letter')}.`);
}

export async function discard(names: readonly string[], flags: DeadLetterFlags): Promise<void> {
  if (names.length === 0 && !flags.code) {
    throw new HeadwaterError('CONFIGURATION', 'Say which dead letters to discard: by id, by key or with --code.');
  }
  const letters = await choose(names, flags);
  await discardDeadLetters(kafkaSettings(flags), letters);
  note(`Discarded ${count(letters.length, 'dead letter')}.`);
}

async function choose(names: readonly string[], flags: DeadLetterFlags): Promise<DeadLetter[]> {
  const letters = await listDeadLetters(kafkaSettings(flags));
  const unknown = names.find((name) => !letters.some(({ id, key }) => name === id || name === key));
  if (unknown !== undefined) throw new HeadwaterError('CONFIGURATION', `No dead letter has the id or key ${unknown}.`);
  return letters
    .filter(({ id, key }) => names.length === 0 || names.includes(id) || names.includes(key))
    .filter(({ code }) => !flags.code || code === flags.code.toUpperCase());
}
