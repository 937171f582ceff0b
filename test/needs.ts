import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'vitest';

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** A suite that skips with its reason when something is missing, and fails then in the project's own CI. */
export function describeWith<T>(name: string, found: T | undefined, reason: string, suite: (found: T) => void): void {
  describe(name, () => {
    if (found) return suite(found);
    it(reason, (context) => {
      if (process.env.CI && existsSync(new URL('../../shared', import.meta.url))) throw new Error(reason);
      context.skip(reason);
    });
  });
}
