import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = join(ROOT, 'dist/cli/main.js');

export function start(
  args: string[],
  options: { cwd?: string; env?: Record<string, string>; via?: string[]; program?: string } = {},
) {
  const [command, ...rest] = [...(options.via ?? []), process.execPath, options.program ?? PROGRAM, ...args];
  const child = spawn(command, rest, { cwd: options.cwd, env: { ...process.env, ...options.env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const done = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  return { child, output, done };
}

export function headwater(args: string[], options: Parameters<typeof start>[1] & { input?: string } = {}) {
  const { child, done } = start(args, options);
  child.stdin.end(options.input);
  return done;
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A new folder holding these files. It is removed by the function given to `cleanUp`. */
export function scratch(
  cleanUp: (remove: () => void) => void,
  files: Record<string, string | Uint8Array> = {},
): string {
  const folder = mkdtempSync(join(tmpdir(), 'headwater-'));
  cleanUp(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
