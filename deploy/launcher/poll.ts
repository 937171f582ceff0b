import { setTimeout as sleep } from 'node:timers/promises';

/** Whether `condition` came to hold in time. */
export async function poll(condition: () => boolean | Promise<boolean>, timeoutMs: number): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await sleep(200);
  }
  return true;
}
