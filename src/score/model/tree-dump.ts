import { z } from 'zod';
import { rowsSchema } from './rows-schema.js';

/** Scoring keeps a table with a row for each outcome of a tree's tests. */
export const MAX_TESTS = 12;

export type Split = [column: number, threshold: number, missingLeft: boolean, left: number, right: number];

const splitsSchema = rowsSchema<Split>(
  5,
  (row) =>
    Number.isInteger(row[0]) &&
    row[0] >= 0 &&
    Number.isFinite(row[1]) &&
    typeof row[2] === 'boolean' &&
    Number.isInteger(row[3]) &&
    Number.isInteger(row[4]),
);
const leavesSchema = rowsSchema<[logOdds: number, trainingRows: number]>(
  2,
  (row) => row.every(Number.isFinite) && row[1] >= 0,
);

/** A value up to a split's threshold goes left. A child is a later split's index, or `~index` of a leaf. */
export const treeSchema = z
  .object({ splits: splitsSchema, leaves: leavesSchema })
  .refine(({ splits, leaves }) => {
    const follows = (child: number, index: number) =>
      child < 0 ? ~child < leaves.length : child > index && child < splits.length;
    return leaves.length > 0 && splits.every((split, index) => follows(split[3], index) && follows(split[4], index));
  })
  .refine((tree) => testsOf(tree).tests.length <= MAX_TESTS, `a tree has over ${MAX_TESTS} distinct tests`);

export type TreeDump = z.infer<typeof treeSchema>;

/** The distinct tests of a tree, and for each split which one it makes. A CatBoost tree repeats a test across a level. */
export function testsOf({ splits }: { splits: readonly Split[] }): { tests: Split[]; testOfSplit: number[] } {
  const tests: Split[] = [];
  const testOfSplit = splits.map((split) => {
    const index = tests.findIndex((test) => test[0] === split[0] && test[1] === split[1] && test[2] === split[2]);
    return index >= 0 ? index : tests.push(split) - 1;
  });
  return { tests, testOfSplit };
}
