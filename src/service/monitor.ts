import type { Logger } from 'pino';
import type { HeadwaterError } from '../errors.js';
import { retry } from '../kafka/retry.js';
import { Metrics } from './metrics.js';

/** What a process tells its operator: logs, metrics, and why it is not ready. */
export class Monitor {
  readonly metrics = new Metrics();
  /** By the part of the service that has one. The process is ready when there are none. */
  readonly problems = new Map<string, string>();

  constructor(readonly log: Logger) {}

  retrying(part: string, { code, message }: HeadwaterError): void {
    this.problems.set(part, message);
    this.metrics.retries.inc({ part, code });
    this.log.warn({ part, code, cause: message }, 'retrying');
  }

  /** Repeats a call while its server is unavailable. The process is not ready meanwhile. */
  async persist<T>(part: string, call: () => Promise<T>, signal: AbortSignal): Promise<T> {
    let failed = false;
    const onFailure = (error: HeadwaterError): void => {
      failed = true;
      this.retrying(part, error);
    };
    try {
      const result = await retry(call, { signal, onFailure });
      if (failed) this.log.info({ part }, 'recovered');
      return result;
    } finally {
      if (failed) this.problems.delete(part);
    }
  }
}
