import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * The recorded process, if it still runs and has `mark` in its command line. Process ids are reused, so a number
 * alone proves nothing.
 */
export function recordedPid(file: string, mark: string): number | undefined {
  const pid = Number(readOrEmpty(file));
  return Number.isInteger(pid) && pid > 1 && commandLineOf(pid).includes(mark) ? pid : undefined;
}

function commandLineOf(pid: number): string {
  if (existsSync('/proc/self/cmdline')) return readOrEmpty(`/proc/${pid}/cmdline`).replaceAll('\0', ' ');
  return spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout ?? '';
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
