import type { Change } from '../link/change.js';
import type { LinkState } from '../link/link-state.js';
import type { Paper } from '../read/paper.js';
import type { Measured } from '../score/rank-paper.js';

/** A paper that has just joined the graph, in a stream exported for training. */
export interface Arrival {
  readonly paper: Paper;
  readonly graph: LinkState;
  readonly change: Change;
  readonly labelled: boolean;
  /** Computes the text features, once, when first called. */
  readonly measure: () => Measured;
}

/** What a training recipe needs of a paper besides the engine's columns, as JSON. Undefined when it needs nothing. */
export type Recipe = (arrival: Arrival) => object | undefined;
