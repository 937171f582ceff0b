import type { TreeDump } from './bundle.js';
import { addTreeShap } from './tree-shap.js';

/** A tree with at most this many distinct tests remembers its SHAP values for each pattern of their outcomes. */
const MAX_REMEMBERED_TESTS = 10;

/** One decision tree, from LightGBM or CatBoost. */
export class Tree {
  private readonly columns: Int32Array;
  private readonly thresholds: Float64Array;
  private readonly missingLeft: Uint8Array;
  private readonly children: Int32Array;
  private readonly values: Float64Array;
  /** One split for each distinct test: a CatBoost tree repeats a test across a level. */
  private readonly tests: readonly number[];
  private readonly usedColumns: readonly number[];
  /** For each pattern, a flag that says it is known, then a value for each used column. */
  private remembered?: Float64Array;

  constructor(private readonly dump: TreeDump) {
    const { splits, leaves } = dump;
    this.columns = Int32Array.from(splits.map(([column]) => column));
    this.thresholds = Float64Array.from(splits.map(([, threshold]) => threshold));
    this.missingLeft = Uint8Array.from(splits.map(([, , left]) => Number(left)));
    this.children = Int32Array.from(splits.flatMap(([, , , left, right]) => [left, right]));
    this.values = Float64Array.from(leaves.map(([value]) => value));
    this.tests = [...new Map(splits.map((split, index) => [split.slice(0, 3).join(), index])).values()];
    this.usedColumns = [...new Set(this.columns)];
  }

  predict(row: Float32Array): number {
    let node = this.columns.length > 0 ? 0 : -1;
    while (node >= 0) node = this.children[2 * node + this.branch(node, row)];
    return this.values[~node];
  }

  /** Adds the row's SHAP values, times `weight`, to `shap`. */
  explain(row: Float32Array, weight: number, shap: Float64Array): void {
    const { tests, usedColumns } = this;
    if (tests.length > MAX_REMEMBERED_TESTS) {
      this.computeShap(row, (column, value) => {
        shap[column] += weight * value;
      });
      return;
    }
    let pattern = 0;
    for (const split of tests) pattern = 2 * pattern + this.branch(split, row);
    this.remembered ??= new Float64Array(2 ** tests.length * (usedColumns.length + 1));
    const { remembered } = this;
    const start = pattern * (usedColumns.length + 1) + 1;
    if (remembered[start - 1] === 0) {
      remembered[start - 1] = 1;
      this.computeShap(row, (column, value) => {
        remembered[start + usedColumns.indexOf(column)] += value;
      });
    }
    for (let slot = 0; slot < usedColumns.length; slot++) shap[usedColumns[slot]] += weight * remembered[start + slot];
  }

  private computeShap(row: Float32Array, add: (column: number, value: number) => void): void {
    addTreeShap(this.dump, (split) => this.branch(split, row) === 0, add);
  }

  /** 0 for left, 1 for right. */
  private branch(split: number, row: Float32Array): number {
    const value = row[this.columns[split]];
    return Number.isNaN(value) ? 1 - this.missingLeft[split] : Number(value > this.thresholds[split]);
  }
}
