import type { OperatorFunction } from 'rxjs';
import { mapInOrder } from '../flow/map-in-order.js';
import { isRefusal, type Refusal } from '../refusal.js';
import { onWorker } from '../workers/pool.js';
import type { Input, ReadPaper } from './read-paper.js';

export interface ReadOptions {
  /** The address of a GROBID server, such as `http://127.0.0.1:8070`. Without one, PDFs are refused. */
  readonly grobid?: string;
}

/** Parses each document and finds its mentions, on worker threads and in order. A bad one becomes a `Refusal`. */
export function read(_options: ReadOptions = {}): OperatorFunction<Input | Refusal, ReadPaper | Refusal> {
  return mapInOrder(async (input) => (isRefusal(input) ? input : onWorker('read', input)));
}
