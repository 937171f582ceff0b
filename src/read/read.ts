import { type OperatorFunction, pipe } from 'rxjs';
import { mapInOrder } from '../flow/map-in-order.js';
import { isRefusal, type Refusal } from '../refusal.js';
import { onWorker } from '../workers/pool.js';
import { convertPdfs, type GrobidOptions } from './grobid/convert-pdfs.js';
import type { Input, ReadPaper } from './read-paper.js';

export type ReadOptions = GrobidOptions;

/** Parses each document and finds its mentions, on worker threads and in order. A bad one becomes a `Refusal`. */
export function read(options: ReadOptions = {}): OperatorFunction<Input | Refusal, ReadPaper | Refusal> {
  return pipe(
    convertPdfs(options),
    mapInOrder(async (input) => (isRefusal(input) ? input : onWorker('read', input))),
  );
}
