import { hash } from 'node:crypto';
import { HeadwaterError } from '../errors.js';
import type { LoggedChange } from '../link/change.js';
import { pack } from '../packing.js';

export interface LogRow {
  readonly number: number;
  readonly digest: string;
  /** A hash of this change and of all before it. */
  readonly history: string;
  readonly change: Uint8Array;
  readonly document: Uint8Array;
}

/** What a store's log holds, read under its write lock, around the place where a batch would go. */
export interface LogState {
  readonly last: number;
  /** The history at the change before the batch's first. */
  readonly before: string | undefined;
  /** The history at the number of the batch's last change. */
  readonly atEnd: string | undefined;
}

const HISTORY_LENGTH = 32;

/** The rows to add to the log: none if it holds these very changes already. Fences a stale writer. */
export function logRows(changes: readonly LoggedChange[], { last, before, atEnd }: LogState): LogRow[] {
  const first = changes[0].change.number;
  let history = before ?? '';
  const rows = changes.map(({ change, document }, index) => {
    if (change.number !== first + index) throw new RangeError(`Change ${change.number} is out of sequence.`);
    const json = JSON.stringify(change);
    history = hash('sha256', history + json).slice(0, HISTORY_LENGTH);
    return { number: change.number, digest: change.kind ? '' : change.digest, history, change: pack(json), document };
  });
  if (first === last + 1) return rows;
  if (history === atEnd) return [];
  throw new HeadwaterError(
    'STALE_WRITER',
    `Change ${first} does not follow the store's last, ${last}: another writer has changed the graph.`,
  );
}
