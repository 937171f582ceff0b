import { max, sum } from '../../numbers.js';
import type { Candidate } from '../text/candidates.js';
import { type Bundle, TREE_INPUTS } from './bundle.js';
import { Table } from './table.js';
import { Tree } from './tree.js';
import { WordingModel } from './wording-model.js';

export interface Prediction {
  /** Each entry's log-odds of being a source, before calibration. */
  readonly margins: readonly number[];
  /** The part of each margin that comes from the cross-encoder. */
  readonly lifts?: readonly number[];
  /** For each of these entries, the SHAP value of each tree input, times `scale`. */
  readonly explain: (entries: readonly number[], scale: number) => Float64Array[];
}

/** The wording model, and the trees that read it beside the features. */
export class Ensemble {
  readonly wording: WordingModel;
  private readonly trees: readonly { tree: Tree; weight: number }[];
  private readonly bias: number;

  constructor(readonly bundle: Bundle) {
    this.wording = new WordingModel(bundle.wording);
    this.trees = bundle.members.flatMap(({ trees, weight }) => trees.map((dump) => ({ tree: new Tree(dump), weight })));
    this.bias = sum(bundle.members, ({ weight, bias }) => weight * bias);
  }

  predict(rows: readonly Float32Array[], candidates: readonly Candidate[]): Prediction {
    const worded = candidates.map(({ contexts }) => this.wording.score(contexts));
    const bestWorded = max(worded, (score) => score);
    const inputs = rows.map((row, entry) => {
      const input = new Float32Array(TREE_INPUTS);
      input.set(row);
      input.set([worded[entry], worded[entry] - bestWorded], row.length);
      return input;
    });
    const table = new Table(inputs);
    const margins = new Float64Array(inputs.length).fill(this.bias);
    for (const { tree, weight } of this.trees) tree.predict(table, weight, margins);
    return {
      margins: [...margins],
      explain: (entries, scale) => {
        const chosen = new Table(entries.map((entry) => inputs[entry]));
        const totals = entries.map(() => new Float64Array(TREE_INPUTS));
        for (const { tree, weight } of this.trees) tree.explain(chosen, scale * weight, totals);
        return totals;
      },
    };
  }
}
