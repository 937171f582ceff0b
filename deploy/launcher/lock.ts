import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LaunchError } from './errors.js';
import { recordedPid } from './pid-file.js';

/** Keeps two launchers from overwriting each other's pid files. The lock of a launcher that died is taken over. */
export async function withLock(directory: string, work: () => Promise<void>): Promise<void> {
  const file = join(directory, 'launcher.pid');
  mkdirSync(directory, { recursive: true });
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
  } catch {
    const holder = recordedPid(file, 'launcher/main.ts');
    if (holder) throw new LaunchError('busy', `Process ${holder} is starting or stopping the services. Wait for it.`);
    writeFileSync(file, String(process.pid));
  }
  try {
    await work();
  } finally {
    rmSync(file, { force: true });
  }
}
