import { LANES, Patterns } from './patterns.js';
import { Tree } from './tree.js';
import type { TreeDump } from './tree-dump.js';

/**
 * A weighted sum of trees. A row's output and SHAP values depend only on the pattern of a tree's tests, so each
 * pattern is worked out once, when first met. Arrays are flat, as a paper goes through a thousand trees.
 */
export class Forest {
  private readonly trees: readonly Tree[];
  private readonly weights: Float64Array;
  private readonly patterns: Patterns;
  /** By tree and pattern; NaN until known. */
  private readonly outputs: Float64Array;
  private readonly outputStarts: Int32Array;
  private readonly columns: Int32Array;
  private readonly columnStarts: Int32Array;
  /** By tree and pattern: a flag that says it is known, then a value for each of the tree's columns. */
  private readonly shap: Float32Array;
  private readonly shapStarts: Int32Array;
  private readonly found: Int32Array;

  constructor(members: readonly { weight: number; trees: readonly TreeDump[] }[], inputs: number) {
    const trees = members.flatMap((member) => member.trees.map((dump) => new Tree(dump)));
    const startsOf = (size: (tree: Tree) => number): Int32Array => {
      const starts = new Int32Array(trees.length + 1);
      for (const [index, tree] of trees.entries()) starts[index + 1] = starts[index] + size(tree);
      return starts;
    };
    this.trees = trees;
    this.weights = new Float64Array(members.flatMap((member) => member.trees.map(() => member.weight)));
    this.patterns = new Patterns(
      trees.map(({ tests }) => tests),
      inputs,
    );
    this.outputStarts = startsOf(({ tests }) => 2 ** tests.length);
    this.outputs = new Float64Array(this.outputStarts[trees.length]).fill(Number.NaN);
    this.columnStarts = startsOf(({ columns }) => columns.length);
    this.columns = new Int32Array(trees.flatMap(({ columns }) => columns));
    this.shapStarts = startsOf(({ tests, columns }) => 2 ** tests.length * (columns.length + 1));
    this.shap = new Float32Array(this.shapStarts[trees.length]);
    this.found = new Int32Array(trees.length);
  }

  predict(rows: readonly Float32Array[], bias: number): number[] {
    return this.eachRow(rows, (patterns, lane) => this.margin(patterns, lane, bias));
  }

  /** Each row's SHAP values, times `scale`. */
  explain(rows: readonly Float32Array[], scale: number): Float64Array[] {
    return this.eachRow(rows, (patterns, lane) => this.shapOf(patterns, lane, scale, rows[0].length));
  }

  private eachRow<T>(rows: readonly Float32Array[], result: (patterns: Int32Array, lane: number) => T): T[] {
    const results: T[] = [];
    for (let first = 0; first < rows.length; first += LANES) {
      const block = rows.slice(first, first + LANES);
      const patterns = this.patterns.of(block);
      for (const lane of block.keys()) results.push(result(patterns, lane));
    }
    return results;
  }

  private margin(patterns: Int32Array, lane: number, bias: number): number {
    const { outputs, outputStarts, weights } = this;
    // Without the plus, V8 does not know it for a number, and boxes every partial sum.
    let margin = +bias;
    for (let tree = 0; tree < weights.length; tree++) {
      const pattern = patterns[tree * LANES + lane];
      const at = outputStarts[tree] + pattern;
      if (Number.isNaN(outputs[at])) outputs[at] = weights[tree] * this.trees[tree].output(pattern);
      margin += outputs[at];
    }
    return margin;
  }

  private shapOf(patterns: Int32Array, lane: number, scale: number, inputs: number): Float64Array {
    const { shap, columns, columnStarts, weights } = this;
    const starts = this.findShap(patterns, lane);
    const totals = new Float64Array(inputs);
    for (let tree = 0; tree < weights.length; tree++) {
      const weight = scale * weights[tree];
      const end = columnStarts[tree + 1];
      for (let slot = columnStarts[tree], at = starts[tree]; slot < end; slot++, at++)
        totals[columns[slot]] += weight * shap[at];
    }
    return totals;
  }

  /** Where each tree's values start. A loop this short lets the processor fetch many of them at once. */
  private findShap(patterns: Int32Array, lane: number): Int32Array {
    const { shap, shapStarts, columnStarts, found } = this;
    for (let tree = 0; tree < found.length; tree++) {
      const pattern = patterns[tree * LANES + lane];
      const flag = shapStarts[tree] + pattern * (columnStarts[tree + 1] - columnStarts[tree] + 1);
      if (shap[flag] === 0) {
        shap[flag] = 1;
        this.trees[tree].explain(pattern, shap.subarray(flag + 1));
      }
      found[tree] = flag + 1;
    }
    return found;
  }
}
