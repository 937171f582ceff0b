import type { z } from 'zod';
import { HeadwaterError } from '../../errors.js';

/** The version of every message that this release writes and reads. */
export const SCHEMA = 1;

/** Checks JSON against a schema, and returns it as it was written, with any fields that a later release has added. */
export function parseJson<T>(bytes: Buffer, schema: z.ZodType<T>, what: string): T {
  let json: { schema?: unknown } | null;
  try {
    json = JSON.parse(bytes.toString());
  } catch (cause) {
    throw new HeadwaterError('MALFORMED', `It is not ${what}: its JSON cannot be read.`, { cause });
  }
  if (typeof json?.schema === 'number' && json.schema !== SCHEMA) {
    const message = `It has schema ${json.schema}, and this release reads ${SCHEMA}. Upgrade Headwater.`;
    throw new HeadwaterError('UNSUPPORTED_FORMAT', message);
  }
  const issue = schema.safeParse(json).error?.issues[0];
  if (issue) throw new HeadwaterError('MALFORMED', `It is not ${what}: ${[...issue.path, issue.message].join(': ')}.`);
  return json as T;
}
