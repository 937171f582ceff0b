import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Forest } from '../../src/score/model/forest.js';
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
      const forest = new Forest([{ weight: 0.5, trees: [dump, dump] }], COLUMNS.length);
      const repeated = [...samples, ...samples];
      const margins = forest.predict(repeated, 0);
      const shaps = forest.explain(repeated, 2);
      for (const [index, row] of repeated.entries()) {
        expect(margins[index]).toBe(expected(dump, row, COLUMNS) + 0);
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

it.each([0.1, -0.1, 0, 1e-60, -1e-60, 1e300, -1e300])('splits at %d as double precision does', (threshold) => {
  const near = [threshold, 0, -0, Infinity, -Infinity, 0.099999994, -0.099999994].map((value) =>
    Float32Array.of(value),
  );
  const dump: TreeDump = {
    splits: [[0, threshold, true, -1, -2]],
    leaves: [
      [1, 1],
      [2, 1],
    ],
  };
  const margins = new Forest([{ weight: 1, trees: [dump] }], 1).predict(near, 0);
  expect(margins).toEqual(near.map(([value]) => (value <= threshold ? 1 : 2)));
});
