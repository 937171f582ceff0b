import { hasCode } from '../errors.js';
import type { ChangeLog } from './change.js';
import { Writer } from './writer.js';

const ATTEMPTS = 20;

/** Writes to a log that a running `link` may be writing to. When that gets in first, it reloads and tries again. */
export class GuestWriter {
  private writer?: Writer;

  constructor(private readonly log: ChangeLog) {}

  async write<T>(work: (writer: Writer) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      this.writer ??= await Writer.open(this.log);
      try {
        return await work(this.writer);
      } catch (error) {
        this.writer = undefined;
        if (attempt === ATTEMPTS || !hasCode(error, 'STALE_WRITER')) throw error;
      }
    }
  }

  async finish(): Promise<void> {
    await this.writer?.finish();
  }
}
