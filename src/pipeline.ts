import { type OperatorFunction, pipe } from 'rxjs';
import { pullThrough } from './flow/pull-through.js';
import type { ChangeLog } from './link/change.js';
import { link } from './link/link.js';
import { statedSize } from './read/gzip.js';
import { type ReadOptions, read } from './read/read.js';
import type { Input } from './read/read-paper.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Catalogue } from './score/catalogue.js';
import type { Model } from './score/model.js';
import type { Ranking, RankingSink } from './score/ranking.js';
import { score } from './score/score.js';

export interface TraceOptions extends ReadOptions {
  readonly store: ChangeLog & RankingSink & Catalogue;
  readonly model: Model;
}

/** The whole engine: one ranking or refusal for each input, in order. */
function pipeline(options: TraceOptions): OperatorFunction<Input | Refusal, Ranking | Refusal> {
  const { store, model } = options;
  return pipe(read(options), link(store), score(model, store));
}

/** Runs the pipeline with backpressure: inputs are read only as fast as the results are taken. */
export function trace(
  inputs: Iterable<Input | Refusal> | AsyncIterable<Input | Refusal>,
  options: TraceOptions,
): AsyncGenerator<Ranking | Refusal> {
  return pullThrough(inputs, pipeline(options), PAPERS_IN_FLIGHT, (input) =>
    isRefusal(input) ? 1 : placesFor(input.bytes),
  );
}

export const PAPERS_IN_FLIGHT = 192;

/** A large document takes the place of several in flight, which bounds memory. */
export function placesFor(bytes: Uint8Array): number {
  return Math.max(1, Math.ceil(statedSize(bytes) / 2 ** 19));
}
