import { start } from './program.js';

/** Runs the program and kills it with SIGKILL `delayMs` after it has printed this many lines. */
export async function killAfter(args: string[], cwd: string, lines: number, delayMs: number): Promise<boolean> {
  const { child, done } = start(args, { cwd });
  let seen = 0;
  let timer: NodeJS.Timeout | undefined;
  const arm = (): void => {
    if (seen >= lines) timer ??= setTimeout(() => child.kill('SIGKILL'), delayMs);
  };
  child.stdout.on('data', (text: string) => {
    seen += text.split('\n').length - 1;
    arm();
  });
  arm();
  const { status } = await done;
  clearTimeout(timer);
  return status === null;
}
