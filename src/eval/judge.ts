import type { Entry } from '../read/paper.js';
import { averagePrecision } from './precision.js';
import { labelEntries } from './pst-labels.js';

/** One paper's scores, by `ref`. */
export type Scores = ReadonlyMap<string, number>;

/**
 * A paper's average precision under both rules. The product rule ranks every entry; the competition's ranks only
 * those with an analytic title. A paper that was not ranked gets 0.
 */
export function judge(
  entries: readonly Entry[],
  sources: readonly string[],
  scores?: Scores,
): { product: number; kdd: number } {
  const labels = labelEntries(entries, sources);
  const judged = entries.map(({ ref, analytic }, index) => ({
    analytic,
    source: labels[index],
    score: scores?.get(ref) ?? Number.NEGATIVE_INFINITY,
  }));
  const credit = scores ? 1 : 0;
  return {
    product: credit * averagePrecision(judged),
    kdd: credit * averagePrecision(judged.filter(({ analytic }) => analytic)),
  };
}

/** Scores for `b0`, `b1` and so on, up to the last entry with an analytic title. The competition ignores the others. */
export function submissionOf(entries: readonly Entry[], scores?: Scores): number[] {
  const candidates = entries.slice(0, entries.findLastIndex(({ analytic }) => analytic) + 1);
  return candidates.map(({ ref, analytic }) => (analytic ? (scores?.get(ref) ?? 0) : 0));
}
