import { setTimeout } from 'node:timers/promises';
import { HeadwaterError, hasCode } from '../errors.js';
import { type TraceOptions, trace } from '../pipeline.js';
import type { Input } from '../read/read-paper.js';
import type { Refusal } from '../refusal.js';
import type { Ranking } from '../score/ranking.js';
import { openStore } from '../store/open-store.js';
import type { Store } from '../store/store.js';

/** Files dropped together share one writer, whose memory takes a while to load from a large store. */
const LINGER_MS = 500;
const POLL_MS = 20;
const ATTEMPTS = 3;

interface Upload {
  readonly input: Input;
  readonly resolve: (result: Ranking | Refusal) => void;
  readonly reject: (error: unknown) => void;
}

function explain(error: unknown): unknown {
  const taken = (message: string) => new HeadwaterError((error as HeadwaterError).code, message, { cause: error });
  if (hasCode(error, 'STORE_LOCKED')) {
    return taken(
      'Another process is writing to this store, so the paper was not traced. Try again when it has finished, ' +
        'or put the file in the folder that it watches.',
    );
  }
  if (hasCode(error, 'STALE_WRITER')) {
    return taken('Another process keeps writing to this store. Try again, or send the file with headwater publish.');
  }
  return error;
}

/** Traces uploads in order of arrival. It is the store's writer only while there are some, so `trace` can be too. */
export class Uploads {
  private readonly queue: Upload[] = [];
  private running: Promise<void> | undefined;

  constructor(
    private readonly shared: Store,
    private readonly options: Omit<TraceOptions, 'store'> & { readonly location?: string },
  ) {}

  trace(input: Input): Promise<Ranking | Refusal> {
    return new Promise((resolve, reject) => {
      this.queue.push({ input, resolve, reject });
      this.running ??= this.drain();
    });
  }

  async finished(): Promise<void> {
    await this.running;
  }

  private async drain(): Promise<void> {
    for (let failures = 0; this.queue.length > 0; ) {
      try {
        await this.write();
      } catch (error) {
        if (hasCode(error, 'STALE_WRITER') && ++failures < ATTEMPTS) continue;
        for (const { reject } of this.queue.splice(0)) reject(explain(error));
      }
    }
    this.running = undefined;
  }

  private async write(): Promise<void> {
    const { location, model, grobid } = this.options;
    const store = location === undefined ? this.shared : await openStore(location);
    const ended = new AbortController();
    try {
      const results = trace(this.inputs(ended.signal), { store, model, grobid });
      for await (const result of results) this.queue.shift()?.resolve(result);
    } finally {
      ended.abort();
      if (store !== this.shared) await store.close();
    }
  }

  /** Each queued upload once, until `ended` or until the queue has stayed empty for a while. */
  private async *inputs(ended: AbortSignal): AsyncGenerator<Input> {
    const sent = new WeakSet<Upload>();
    for (let idleMs = 0; idleMs < LINGER_MS && !ended.aborted; ) {
      const next = this.queue.find((upload) => !sent.has(upload));
      idleMs = this.queue.length > 0 ? 0 : idleMs + POLL_MS;
      if (next) {
        sent.add(next);
        yield next.input;
      } else await setTimeout(POLL_MS);
    }
  }
}
