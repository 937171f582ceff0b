import { setTimeout } from 'node:timers/promises';
import { type ErrorCode, HeadwaterError } from '../errors.js';

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 5_000;

export interface RetryOptions {
  /** Ends the waiting, and the last failure is then thrown. The first attempt is always made. */
  readonly signal: AbortSignal;
  /** The failures that may pass. `UNAVAILABLE` by default. */
  readonly codes?: readonly ErrorCode[];
  readonly onFailure?: (error: HeadwaterError) => void;
}

/** Repeats `attempt` for ever, with waits that double. An attempt that lasted a while starts them afresh. */
export async function retry<T>(attempt: () => Promise<T>, options: RetryOptions): Promise<T> {
  const { signal, codes = ['UNAVAILABLE'], onFailure } = options;
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const startedAt = performance.now();
    try {
      return await attempt();
    } catch (error) {
      if (signal.aborted || !(error instanceof HeadwaterError) || !codes.includes(error.code)) throw error;
      onFailure?.(error);
      if (performance.now() - startedAt > LONGEST_WAIT_MS) wait = FIRST_WAIT_MS;
      await setTimeout(wait * (0.5 + Math.random() / 2), undefined, { signal }).catch(() => Promise.reject(error));
    }
  }
}
