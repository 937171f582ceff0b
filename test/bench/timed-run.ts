import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { text } from 'node:stream/consumers';
import { PROGRAM } from '../cli/program.js';

const REPORT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

/** Runs the program as a user would, with its output to a file. */
export async function timedRun(args: readonly string[], { cwd, out = devNull }: { cwd?: string; out?: string } = {}) {
  const [output, start] = [openSync(out, 'w'), performance.now()];
  const child = spawn(process.execPath, ['--import', REPORT_PEAK_MEMORY, PROGRAM, ...args], {
    cwd,
    stdio: ['ignore', output, 'pipe'],
  });
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  closeSync(output);
  if (status !== 0) throw new Error(stderr);
  const kilobytes = Number([...stderr.matchAll(/peak (\d+)/g)].at(-1)?.[1]);
  return { seconds: (performance.now() - start) / 1000, gigabytes: (kilobytes * 1024) / 1e9 };
}
