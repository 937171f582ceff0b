import { InvalidArgumentError, Option } from 'commander';

export const FORMATS = ['table', 'jsonl', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** An option that can also be set by its variable: `--topic-prefix` by `HEADWATER_TOPIC_PREFIX`. */
export function option(flags: string, description: string): Option {
  const made = new Option(flags, description);
  return made.env(`HEADWATER_${made.name().toUpperCase().replaceAll('-', '_')}`);
}

/** A switch whose variable is read for its value, where commander would take even `false` as on. */
export function switchOption(flag: string, description: string): Option {
  const { envVar = '' } = option(flag, description);
  const on = /^(1|true|yes|on)$/i.test(process.env[envVar] ?? '');
  return new Option(flag, `${description} (env: ${envVar}=true)`).default(on || undefined);
}

export function storeOption(description = 'a SQLite file, or a bolt:// address of Neo4j'): Option {
  return option('--store <location>', description);
}

export function formatOption(): Option {
  return option('--format <format>', 'how results are written').choices(FORMATS).default('table');
}

export function topOption(): Option {
  return option('--top <n>', 'how many references the table shows for a paper').argParser(positiveInteger).default(5);
}

function numberParser(expected: string, accepts: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (!Number.isFinite(value) || !accepts(value)) throw new InvalidArgumentError(`It must be ${expected}.`);
    return value;
  };
}

export const positiveInteger = numberParser(
  'a whole number above 0',
  (value) => Number.isSafeInteger(value) && value > 0,
);
export const positiveNumber = numberParser('a number above 0', (value) => value > 0);
export const nonNegativeNumber = numberParser('a number from 0 up', (value) => value >= 0);
export const probability = numberParser('a number from 0 to 1', (value) => value >= 0 && value <= 1);
export const port = numberParser(
  'a port, from 0 to 65535',
  (value) => Number.isInteger(value) && value >= 0 && value <= 65_535,
);
