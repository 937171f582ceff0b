import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { LaunchError } from './errors.js';

export interface CommandLine {
  readonly command: string;
  readonly args: readonly string[];
}

const execFileAsync = promisify(execFile);

/** Runs a program to its end. A failure carries the end of what it printed. */
export async function runProgram({ command, args }: CommandLine, env: NodeJS.ProcessEnv = {}): Promise<string> {
  try {
    const { stdout, stderr } = await execFileAsync(command, args, { env: { ...process.env, ...env } });
    return stdout + stderr;
  } catch (cause) {
    const { stdout = '', stderr = '', code } = cause as { stdout?: string; stderr?: string; code?: string | number };
    throw new LaunchError('failed', `${command} failed (${code}).\n${lastLines(stdout + stderr)}`, { cause });
  }
}

export function succeeds(line: CommandLine): Promise<boolean> {
  return runProgram(line).then(
    () => true,
    () => false,
  );
}

export function lastLines(output: string): string {
  return output.trimEnd().split('\n').slice(-25).join('\n');
}
