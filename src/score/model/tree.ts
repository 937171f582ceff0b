import { type Split, type TreeDump, testsOf } from './tree-dump.js';
import { type LeafPath, leafPaths, treeShap } from './tree-shap.js';

/** One small decision tree, from LightGBM or CatBoost. A pattern has a bit for each test, set when a row goes right. */
export class Tree {
  readonly tests: readonly Split[];
  readonly columns: readonly number[];
  private readonly testOfSplit: readonly number[];
  private paths?: readonly LeafPath[];

  constructor(private readonly dump: TreeDump) {
    ({ tests: this.tests, testOfSplit: this.testOfSplit } = testsOf(dump));
    this.columns = [...new Set(this.tests.map(([column]) => column))];
  }

  output(pattern: number): number {
    const { splits, leaves } = this.dump;
    let node = splits.length > 0 ? 0 : -1;
    while (node >= 0) node = splits[node][(pattern >> this.testOfSplit[node]) & 1 ? 4 : 3];
    return leaves[~node][0];
  }

  /** Adds the SHAP value of each of `columns` to `values`. */
  explain(pattern: number, values: Float32Array): void {
    this.paths ??= leafPaths(this.dump, this.testOfSplit, this.columns);
    treeShap(this.paths, pattern, values);
  }
}
