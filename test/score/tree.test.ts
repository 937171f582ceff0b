import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Table } from '../../src/score/model/table.js';
import { Tree } from '../../src/score/model/tree.js';
import type { TreeDump } from '../../src/score/model/tree-dump.js';

const COLUMNS = [0, 1, 2, 3];
const test = fc.tuple(fc.constantFrom(...COLUMNS), fc.integer({ min: 0, max: 3 }), fc.boolean());
const leaf = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 50 }));

/** Split `i` has the children `2i + 1` and `2i + 2`; those past the last split are leaves. */
const trees = fc.array(test, { maxLength: 12, size: 'max' }).chain((tests) =>
  fc.array(leaf, { minLength: tests.length + 1, maxLength: tests.length + 1 }).map((leaves): TreeDump => {
    const node = (index: number) => (index < tests.length ? index : ~(index - tests.length));
    return { splits: tests.map((split, index) => [...split, node(2 * index + 1), node(2 * index + 2)]), leaves };
  }),
);
const rows = fc
  .array(fc.constantFrom(0, 1, 2, 3, 4, Number.NaN), { minLength: 4, maxLength: 4 })
  .map((row) => Float32Array.from(row));

/** The tree's expected output when only the `known` columns are seen. */
function expected({ splits, leaves }: TreeDump, row: Float32Array, known: number[]) {
  const visit = (node: number): [value: number, cover: number] => {
    if (node < 0) return leaves[~node];
    const [column, threshold, missingLeft, ...children] = splits[node];
    const [[left, leftCover], [right, rightCover]] = children.map(visit);
    const cover = leftCover + rightCover;
    if (!known.includes(column)) return [(left * leftCover + right * rightCover) / cover, cover];
    return [(Number.isNaN(row[column]) ? missingLeft : row[column] <= threshold) ? left : right, cover];
  };
  return visit(splits.length > 0 ? 0 : -1)[0];
}

function orders(items: number[]): number[][] {
  return items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

it('predicts, and gives the Shapley values that trying every order of columns does', () => {
  fc.assert(
    fc.property(trees, fc.array(rows, { minLength: 3, maxLength: 3 }), (dump, samples) => {
      const tree = new Tree(dump);
      const repeated = [...samples, samples[0]];
      const margins = new Float64Array(repeated.length);
      const shaps = repeated.map(() => new Float64Array(COLUMNS.length));
      tree.predict(new Table(repeated), 1, margins);
      tree.explain(new Table(repeated), 2, shaps);
      for (const [index, row] of repeated.entries()) {
        expect(margins[index]).toBe(expected(dump, row, COLUMNS));
        const shap = shaps[index];
        for (const column of COLUMNS) {
          const gains = orders(COLUMNS).map((order) => {
            const before = order.slice(0, order.indexOf(column));
            return expected(dump, row, [...before, column]) - expected(dump, row, before);
          });
          expect(shap[column]).toBeCloseTo((2 * gains.reduce((a, b) => a + b)) / gains.length, 4);
        }
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});
