import { z } from 'zod';

/** Scoring keeps a table with a row for each outcome of a tree's tests. */
export const MAX_TESTS = 12;

const splitSchema = z.tuple([z.int().min(0), z.number(), z.boolean(), z.int(), z.int()]);
const leafSchema = z.tuple([z.number(), z.number().min(0)]);

/**
 * A split is `[column, threshold, missing goes left, left, right]`, and a value up to the threshold goes left.
 * A child is a later split's index, or `~index` of a leaf. A leaf is `[log-odds, training rows]`.
 */
export const treeSchema = z
  .object({ splits: z.array(splitSchema), leaves: z.array(leafSchema).min(1) })
  .refine(({ splits, leaves }) =>
    splits.every(([, , , ...children], index) =>
      children.every((child) => (child < 0 ? ~child < leaves.length : child > index && child < splits.length)),
    ),
  )
  .refine((tree) => testsOf(tree).tests.length <= MAX_TESTS, `a tree has over ${MAX_TESTS} distinct tests`);

export type TreeDump = z.infer<typeof treeSchema>;
export type Split = z.infer<typeof splitSchema>;

/** The distinct tests of a tree, and for each split which one it makes. A CatBoost tree repeats a test across a level. */
export function testsOf({ splits }: { splits: readonly Split[] }): { tests: Split[]; testOfSplit: number[] } {
  const tests: Split[] = [];
  const testOfSplit = splits.map((split) => {
    const index = tests.findIndex((test) => test[0] === split[0] && test[1] === split[1] && test[2] === split[2]);
    return index >= 0 ? index : tests.push(split) - 1;
  });
  return { tests, testOfSplit };
}
