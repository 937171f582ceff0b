import { count } from './terminal.js';

const QUIET_MS = 1500;
const BAR_CELLS = 30;

/** Progress on stderr, once a run has gone on for a while: a bar on a terminal, else a line now and then. */
export class Progress {
  private readonly startedAt = performance.now();
  private readonly interval = process.stderr.isTTY ? 100 : 10_000;
  private dueAt = this.startedAt + Math.max(QUIET_MS, this.interval);
  private done = 0;
  private bar = '';

  constructor(
    private readonly total: number,
    private readonly unit = 'paper',
  ) {}

  advance(): void {
    this.done += 1;
    const now = performance.now();
    if (now >= this.dueAt && this.done < this.total) {
      this.dueAt = now + this.interval;
      const rate = (1000 * this.done) / (now - this.startedAt);
      const status = `${this.done} of ${count(this.total, this.unit)}, ${rate.toFixed(rate < 10 ? 2 : 0)}/s, ${Math.ceil((this.total - this.done) / rate)} s left`;
      if (process.stderr.isTTY)
        this.bar = `${'█'.repeat((BAR_CELLS * this.done) / this.total).padEnd(BAR_CELLS, '░')} ${status}`;
      else process.stderr.write(`${status}\n`);
    }
    if (this.bar) process.stderr.write(`\r${this.bar.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  /** Takes the bar off the screen until the next `advance`, so that other text can be written. */
  clear(): void {
    if (this.bar) process.stderr.write('\r\x1b[K');
  }
}
