import { setTimeout } from 'node:timers/promises';
import { HeadwaterError } from '../../errors.js';
import { unpacked } from '../gzip.js';
import { apiOf } from './address.js';
import { isAlive, requestTei, type Setback } from './request.js';

/** In milliseconds. */
const TIMES = {
  firstWait: 500,
  /** GROBID's documentation suggests 5 to 10 s after a 503. */
  longestWait: 10_000,
  answer: 240_000,
  aliveAnswer: 10_000,
  /** How long a server may stay busy, or down, before a PDF is given up. */
  busy: 300_000,
  down: 5_000,
  /** A setback this long after the last starts a new outage. It is longer than any one attempt. */
  remembered: 300_000,
};

/** GROBID works on ten at once by default, and may have other callers. */
const AT_ONCE = 4;
/** A PDF that fails this often on a server that is alive is taken to be the cause. */
const ATTEMPTS = 3;

export interface ClientSignals {
  /** Cancels the requests. */
  readonly closed: AbortSignal;
  /** Ends the retries, and lets the requests finish. */
  readonly stopWaiting?: AbortSignal;
}

export class GrobidClient {
  private readonly api: URL;
  private readonly queue: (() => void)[] = [];
  private free = AT_ONCE;
  /** Shared, so that a folder of PDFs does not wait out one outage once for each. */
  private outage: { readonly kind: Setback['kind']; readonly since: number; seen: number } | undefined;

  constructor(
    address: string,
    private readonly signals: ClientSignals,
    private readonly times = TIMES,
  ) {
    this.api = apiOf(address);
  }

  /** The TEI of a PDF, gzipped or not. Throws a refusal, or `UNAVAILABLE` when the fault is the server's. */
  async convert(bytes: Uint8Array): Promise<Uint8Array> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.queue.push(resolve));
    try {
      return await this.persevere(new Blob([unpacked(bytes, 'pdfBytes') as Uint8Array<ArrayBuffer>]));
    } finally {
      const next = this.queue.shift();
      if (next) next();
      else this.free++;
    }
  }

  private async persevere(pdf: Blob): Promise<Uint8Array> {
    const { closed, stopWaiting = closed } = this.signals;
    let failures = 0;
    for (let wait = this.times.firstWait; ; wait = Math.min(2 * wait, this.times.longestWait)) {
      const result = await this.within(this.times.answer, (signal) => requestTei(this.api, pdf, signal));
      if (result instanceof Uint8Array) {
        this.outage = undefined;
        return result;
      }
      const suspect =
        result.kind === 'failed' && (await this.within(this.times.aliveAnswer, (signal) => isAlive(this.api, signal)));
      if (suspect && ++failures === ATTEMPTS) {
        const message = `GROBID is running, but failed ${ATTEMPTS} times on this PDF (${result.detail}). Its log may say why.`;
        throw new HeadwaterError('UNREADABLE', message);
      }
      if (!suspect && this.hasLastedTooLong(result.kind === 'busy' ? 'busy' : 'down')) throw this.unavailable(result);
      const signal = AbortSignal.any([closed, stopWaiting]);
      await setTimeout(wait * (0.5 + Math.random() / 2), undefined, { signal }).catch(() => {
        throw this.unavailable(result);
      });
    }
  }

  private async within<T>(milliseconds: number, call: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const overdue = new AbortController();
    const timer = globalThis.setTimeout(() => overdue.abort(), milliseconds);
    try {
      return await call(AbortSignal.any([this.signals.closed, overdue.signal]));
    } finally {
      clearTimeout(timer);
    }
  }

  private hasLastedTooLong(kind: 'busy' | 'down'): boolean {
    const now = performance.now();
    if (this.outage?.kind !== kind || now - this.outage.seen > this.times.remembered) {
      this.outage = { kind, since: now, seen: now };
    }
    this.outage.seen = now;
    return now - this.outage.since >= this.times[kind];
  }

  private unavailable({ detail }: Setback): HeadwaterError {
    const message = `GROBID at ${this.api.origin} is not available (${detail}). Check the server and --grobid, and try again.`;
    return new HeadwaterError('UNAVAILABLE', message);
  }
}
