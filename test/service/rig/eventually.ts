import { setTimeout } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and returns that. */
export async function eventually<T>(
  what: string,
  probe: () => T | Promise<T>,
  { timeoutMs = 90_000, everyMs = 50 } = {},
): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await setTimeout(everyMs)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
