import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Gives paths that are each in an empty folder, and removes them after the calling file's tests. */
export function temporaryPaths(): (name?: string) => string {
  const root = mkdtempSync(join(tmpdir(), 'headwater-store-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return (name = 'graph.db') => join(mkdtempSync(join(root, 'case-')), name);
}
