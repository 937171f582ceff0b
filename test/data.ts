import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const shared = fileURLToPath(new URL('../../shared', import.meta.url));
const cache = fileURLToPath(new URL('../work', import.meta.url));

export const NO_DATA = 'needs the real papers: set HEADWATER_DATA to a folder of them (docs/measurements.md)';

/** The folder of real data (`pst/`, `tei/`, `er/`, `graphs/`), unpacked on first use, or undefined without any. */
export function findData(): string | undefined {
  if (process.env.HEADWATER_DATA) return process.env.HEADWATER_DATA;
  if (!existsSync(shared)) return undefined;
  const folder = join(cache, 'data');
  if (!existsSync(folder)) {
    const partial = `${folder}.${process.pid}`;
    mkdirSync(partial, { recursive: true });
    execFileSync(join(shared, 'tools/unpack'), [partial]);
    if (existsSync(folder)) rmSync(partial, { recursive: true });
    else renameSync(partial, folder);
  }
  return folder;
}

export function requireData(): string {
  const folder = findData();
  if (!folder) throw new Error(`This ${NO_DATA}`);
  return folder;
}
