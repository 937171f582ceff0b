import { max, sum } from '../../numbers.js';
import type { Candidate } from '../text/candidates.js';
import { type Bundle, TREE_INPUTS } from './bundle.js';
import { Forest } from './forest.js';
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
  private readonly forest: Forest;
  private readonly bias: number;

  constructor(readonly bundle: Bundle) {
    this.wording = new WordingModel(bundle.wording);
    this.forest = new Forest(bundle.members, TREE_INPUTS);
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
    return {
      margins: this.forest.predict(inputs, this.bias),
      explain: (entries, scale) =>
        this.forest.explain(
          entries.map((entry) => inputs[entry]),
          scale,
        ),
    };
  }
}
