import { HeadwaterError } from '../errors.js';
import { copyCorrections } from './browse/copy-corrections.js';
import { sizeOf } from './effects.js';
import type { Store } from './store.js';

const BATCH = 32;
/** In works and edges. One change of an import is about this large. */
const BATCH_SIZE = 10_000;

export interface CopyCounts {
  /** Changes that the target lacked. */
  readonly changes: number;
  readonly rankings: number;
  readonly checkpoint: boolean;
}

async function* batchesOf<T>(items: AsyncIterable<T>, measure: (item: T) => number = () => 0): AsyncIterable<T[]> {
  let batch: T[] = [];
  let size = 0;
  for await (const item of items) {
    size += measure(item);
    if (batch.push(item) < BATCH && size < BATCH_SIZE) continue;
    yield batch;
    [batch, size] = [[], 0];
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
  for await (const batch of batchesOf(source.changesAfter(start), ({ change }) => sizeOf(change))) {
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

  await copyCorrections(source, target);

  // A writer on the source may have checkpointed past what was copied.
  const checkpoint = await source.loadCheckpoint();
  const usable = checkpoint !== undefined && checkpoint.number <= start + changes;
  if (usable) await target.saveCheckpoint(checkpoint);
  return { changes, rankings, checkpoint: usable };
}
