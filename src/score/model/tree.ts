import { sortKey, type Table } from './table.js';
import { type TreeDump, testsOf } from './tree-dump.js';
import { addTreeShap } from './tree-shap.js';

/**
 * One small decision tree, from LightGBM or CatBoost. A row's output and SHAP values depend only on the pattern of
 * its tests' outcomes, so rows are reduced to patterns without branching, and each pattern is worked out once.
 */
export class Tree {
  private readonly lanes: Int32Array;
  private readonly thresholds: Int32Array;
  private readonly testOfSplit: readonly number[];
  private readonly columns: Int32Array;
  private readonly values: Float64Array;
  /** By pattern, counting from 1; 0 until first needed. */
  private readonly leafOf: Uint16Array;
  /** By pattern: a flag that says it is known, then a value for each of `columns`. */
  private readonly shap: Float32Array;

  constructor(private readonly dump: TreeDump) {
    const { tests, testOfSplit } = testsOf(dump);
    this.testOfSplit = testOfSplit;
    this.lanes = new Int32Array(tests.map(([column, , missingLeft]) => 2 * column + Number(!missingLeft)));
    this.thresholds = new Int32Array(tests.map(([, threshold]) => sortKey(threshold)));
    this.columns = new Int32Array([...new Set(tests.map(([column]) => column))]);
    this.values = new Float64Array(dump.leaves.map(([value]) => value));
    this.leafOf = new Uint16Array(2 ** tests.length);
    this.shap = new Float32Array(2 ** tests.length * (this.columns.length + 1));
  }

  /** Adds each row's output, times `weight`, to `margins`. */
  predict(table: Table, weight: number, margins: Float64Array): void {
    const { leafOf, values } = this;
    const patterns = this.patternsOf(table);
    for (let row = 0; row < table.rows; row++) {
      const pattern = patterns[row];
      if (leafOf[pattern] === 0) leafOf[pattern] = this.walk(pattern) + 1;
      margins[row] += weight * values[leafOf[pattern] - 1];
    }
  }

  /** Adds each row's SHAP values, times `weight`, to its array in `totals`. */
  explain(table: Table, weight: number, totals: readonly Float64Array[]): void {
    const { columns, shap } = this;
    const patterns = this.patternsOf(table);
    for (let row = 0; row < table.rows; row++) {
      const start = patterns[row] * (columns.length + 1) + 1;
      if (shap[start - 1] === 0) this.learnShap(patterns[row], start);
      const total = totals[row];
      for (let slot = 0; slot < columns.length; slot++) total[columns[slot]] += weight * shap[start + slot];
    }
  }

  /** A bit for each test, set when the row goes right. */
  private patternsOf({ rows, cells, patterns }: Table): Int32Array {
    for (let row = 0; row < rows; row++) patterns[row] = 0;
    for (let test = 0; test < this.lanes.length; test++) {
      const start = Math.imul(this.lanes[test], rows);
      const threshold = this.thresholds[test];
      for (let row = 0; row < rows; row++) {
        const key = cells[(start + row) | 0];
        // The sign of (threshold - key) / 2, which cannot overflow.
        patterns[row] |= (((threshold >> 1) - (key >> 1) - (key & ~threshold & 1)) >>> 31) << test;
      }
    }
    return patterns;
  }

  private goesLeft(pattern: number, split: number): boolean {
    return ((pattern >> this.testOfSplit[split]) & 1) === 0;
  }

  private walk(pattern: number): number {
    const { splits } = this.dump;
    let node = splits.length > 0 ? 0 : -1;
    while (node >= 0) node = splits[node][this.goesLeft(pattern, node) ? 3 : 4];
    return ~node;
  }

  private learnShap(pattern: number, start: number): void {
    this.shap[start - 1] = 1;
    addTreeShap(
      this.dump,
      (split) => this.goesLeft(pattern, split),
      (column, value) => {
        this.shap[start + this.columns.indexOf(column)] += value;
      },
    );
  }
}
