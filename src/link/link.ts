import { concatWith, defer, ignoreElements, type OperatorFunction } from 'rxjs';
import { inBatches } from '../flow/in-batches.js';
import type { ReadPaper } from '../read/read-paper.js';
import type { Refusal } from '../refusal.js';
import type { ChangeLog, LinkedPaper } from './change.js';
import { Writer } from './writer.js';

const PAPERS_PER_TRANSACTION = 64;

/**
 * Resolves each paper's references, writes it to the graph, and emits it with its graph features once it is stored.
 * A paper seen before leaves the graph alone. Only one subscription may write to a store at a time.
 */
export function link(store: ChangeLog): OperatorFunction<ReadPaper | Refusal, LinkedPaper | Refusal> {
  return (papers) =>
    defer(() => {
      const writer = Writer.open(store);
      // A failure to open is reported by the first batch, or at the end.
      writer.catch(() => {});
      return papers.pipe(
        inBatches(PAPERS_PER_TRANSACTION, async (batch) => (await writer).link(batch)),
        concatWith(defer(async () => (await writer).finish()).pipe(ignoreElements())),
      );
    });
}
