import { readFileSync } from 'node:fs';
import { HeadwaterError } from './errors.js';

/** The variable `name`, or the contents of the file that `name_FILE` points to, without its last line break. */
export function readSecret(name: string): string | undefined {
  const value = process.env[name];
  const file = process.env[`${name}_FILE`];
  if (value && file) throw new HeadwaterError('CONFIGURATION', `Set ${name} or ${name}_FILE, not both.`);
  if (!file) return value || undefined;
  try {
    return readFileSync(file, 'utf8').replace(/\r?\n$/, '');
  } catch (error) {
    // The path stays out of the message, in case it is the secret itself in the wrong variable.
    const { code } = error as NodeJS.ErrnoException;
    throw new HeadwaterError('CONFIGURATION', `Cannot read the file that ${name}_FILE names (${code}).`);
  }
}
