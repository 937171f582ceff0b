import { setImmediate } from 'node:timers/promises';

/** Lets the event loop turn often enough for everything that can proceed to do so. */
export async function turns(): Promise<void> {
  for (let turn = 0; turn < 20; turn++) await setImmediate();
}
