import { int, type ManagedTransaction } from 'neo4j-driver';
import type { LoggedChange } from '../../link/change.js';
import { logRows } from '../log-rows.js';
import { toSigned } from './bytes.js';
import { LOCK_HEAD } from './head.js';
import { batch, rowsOf, runAll, type Statement } from './server.js';

const LOG_STATE = `
  MATCH (head:HeadwaterHead)
  OPTIONAL MATCH (before:HeadwaterChange {number: $before})
  OPTIONAL MATCH (atEnd:HeadwaterChange {number: $end})
  RETURN head.change, before.history, atEnd.history`;

const ADD_CHANGES = `
  UNWIND $rows AS row
  CREATE (:HeadwaterChange {number: row[0], digest: row[1], history: row[2], change: row[3], document: row[4]})`;

const MOVE_HEAD = 'MATCH (head:HeadwaterHead) SET head.change = $end';

/** Logs the changes and runs `graph`, unless they are in the log already. */
export async function appendChanges(
  transaction: ManagedTransaction,
  changes: readonly LoggedChange[],
  graph: readonly Statement[],
): Promise<void> {
  const start = changes[0].change.number - 1;
  const end = int(start + changes.length);
  const [, [[last, before, atEnd]]] = await Promise.all([
    rowsOf(transaction, ...LOCK_HEAD),
    rowsOf<[number, string | null, string | null]>(transaction, LOG_STATE, { before: int(start), end }),
  ]);
  const rows = logRows(changes, { last, before: before ?? undefined, atEnd: atEnd ?? undefined }).map((row) => [
    int(row.number),
    row.digest,
    row.history,
    toSigned(row.change),
    toSigned(row.document),
  ]);
  if (rows.length > 0) await runAll(transaction, [...batch(ADD_CHANGES, rows), ...graph, [MOVE_HEAD, { end }]]);
}
