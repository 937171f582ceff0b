import { max, sum } from '../../numbers.js';
import { type Bundle, TREE_INPUTS } from './bundle.js';
import { Tree } from './tree.js';
import { WordingModel } from './wording-model.js';

export interface Prediction {
  /** The calibrated probability of being a source. */
  readonly score: number;
  /** The SHAP value of each tree input, in calibrated log-odds. */
  readonly explain: () => Float64Array;
}

/** The wording model, the trees that read it beside the features, and the calibration of their blend. */
export class Ensemble {
  readonly wording: WordingModel;
  private readonly trees: readonly { tree: Tree; weight: number }[];
  private readonly bias: number;

  constructor(readonly bundle: Bundle) {
    this.wording = new WordingModel(bundle.wording);
    this.trees = bundle.members.flatMap(({ trees, weight }) => trees.map((dump) => ({ tree: new Tree(dump), weight })));
    this.bias = sum(bundle.members, ({ weight, bias }) => weight * bias);
  }

  /** Scores all of one paper's entries together: a strong rival lowers the others' probabilities. */
  predict(rows: readonly Float32Array[], wordings: readonly Iterable<readonly [string, number]>[]): Prediction[] {
    const worded = wordings.map((wording) => this.wording.score(wording));
    const bestWorded = max(worded, (score) => score);
    const inputs = rows.map((row, entry) => {
      const input = new Float32Array(TREE_INPUTS);
      input.set(row);
      input.set([worded[entry], worded[entry] - bestWorded], row.length);
      return input;
    });
    const margins = inputs.map(() => this.bias);
    for (const { tree, weight } of this.trees) {
      for (let entry = 0; entry < inputs.length; entry++) margins[entry] += weight * tree.predict(inputs[entry]);
    }
    const { slope, rivalry, intercept } = this.bundle.calibration;
    const offset = intercept + rivalry * Math.log1p(sum(margins, Math.exp));
    return margins.map((margin, entry) => ({
      score: 1 / (1 + Math.exp(-slope * margin - offset)),
      explain: () => {
        const shap = new Float64Array(TREE_INPUTS);
        for (const { tree, weight } of this.trees) tree.explain(inputs[entry], slope * weight, shap);
        return shap;
      },
    }));
  }
}
