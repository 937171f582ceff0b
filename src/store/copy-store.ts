import { HeadwaterError } from '../errors.js';
import type { Store } from './store.js';

const BATCH = 32;

export interface CopyCounts {
  /** Changes that the target lacked. */
  readonly changes: number;
  readonly rankings: number;
  readonly checkpoint: boolean;
}

async function* batchesOf<T>(items: AsyncIterable<T>): AsyncIterable<T[]> {
  let batch: T[] = [];
  for await (const item of items) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/**
 * Brings `target` up to date with `source`. The target must be empty or hold a beginning of the source's history, as
 * it does after a copy that was cut short.
 */
export async function copyStore(
  source: Store,
  target: Store,
  onProgress: (stage: 'changes' | 'rankings', done: number, total: number) => void = () => {},
): Promise<CopyCounts> {
  const start = await target.lastChange();
  const last = await source.lastChange();
  if ((await target.historyAt(start)) !== (await source.historyAt(start))) {
    const fault = start > last ? `has ${start} changes and the source only ${last}` : 'has a different history';
    throw new HeadwaterError('CONFIGURATION', `The target ${fault}. Copy into an empty store.`);
  }

  let changes = 0;
  for await (const batch of batchesOf(source.changesAfter(start))) {
    await target.append(batch);
    changes += batch.length;
    onProgress('changes', changes, last - start);
  }

  let rankings = 0;
  for await (const batch of batchesOf(source.rankings())) {
    const logged = batch.filter(({ change }) => change <= start + changes);
    await target.saveRankings(logged);
    rankings += logged.length;
    onProgress('rankings', batch[batch.length - 1].change, last);
  }

  // A writer on the source may have checkpointed past what was copied.
  const checkpoint = await source.loadCheckpoint();
  const usable = checkpoint !== undefined && checkpoint.number <= start + changes;
  if (usable) await target.saveCheckpoint(checkpoint);
  return { changes, rankings, checkpoint: usable };
}
