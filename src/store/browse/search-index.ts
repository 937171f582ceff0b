import { setTimeout } from 'node:timers/promises';
import type { AnyChange, ChangeLog, Work } from '../../link/change.js';
import type { Browser } from './browser.js';
import { type Searchable, searchableOf } from './words.js';

const WORKS_PER_TRANSACTION = 2000;
const PATIENCE_MS = 500;

/** A removed work stays in the index, where it matches nothing, as each hit is joined to the graph. */
function worksOf(change: AnyChange): readonly Work[] {
  if (change.kind === undefined) return [...change.created, ...change.updated];
  return change.kind === 'import' ? change.listings.map(({ work }) => work) : [];
}

/** Keeps the search index up with the log, when asked, so that tracing pays nothing for it. */
export class SearchIndex {
  private run: { done: Promise<void>; soon: Promise<boolean> } | undefined;
  private stopped = false;

  constructor(
    private readonly log: ChangeLog,
    private readonly browser: Browser,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  catchUp(): Promise<void> {
    return this.start().done;
  }

  /** Whether the index is current. A long catching up is not waited for, and goes on behind. */
  refresh(): Promise<boolean> {
    return this.start().soon;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.run?.done.catch(() => {});
  }

  private start(): NonNullable<SearchIndex['run']> {
    if (this.run) return this.run;
    const done = this.indexNewWorks().finally(() => {
      this.run = undefined;
    });
    const current = done.then(
      () => true,
      (error) => {
        this.onFailure(error);
        return false;
      },
    );
    this.run = { done, soon: Promise.race([current, setTimeout(PATIENCE_MS, false, { ref: false })]) };
    return this.run;
  }

  private async indexNewWorks(): Promise<void> {
    const [indexed, last] = await Promise.all([this.browser.lastIndexed(), this.log.lastChange()]);
    if (indexed >= last) return;
    const works = new Map<number, Searchable>();
    for await (const { change } of this.log.changesAfter(indexed)) {
      if (this.stopped) return;
      for (const work of worksOf(change)) works.set(work.node, searchableOf(work));
      if (works.size < WORKS_PER_TRANSACTION && change.number < last) continue;
      await this.browser.saveSearchable([...works.values()], change.number);
      if (change.number >= last) return;
      works.clear();
    }
  }
}
