import { max, mean, min, sum } from '../../numbers.js';
import { sigmoid } from '../model/calibration.js';
import type { Opinion } from './consult.js';

/** Guesses correlate with the earlier stages below the first, and GPT-4o's answers mostly above the second. */
const [DISTRUSTED, TRUSTED] = [0.2, 0.4];

export interface Blend {
  readonly scores: number[];
  /** What the LLM added to each entry, in log-odds. */
  readonly lifts: number[];
  readonly weight: number;
}

/**
 * Raises the entries that the LLM favours, and keeps the paper's expected number of sources. An opinion counts as far
 * as it agrees with the earlier stages on this same paper, which shuts out a weak LLM and needs no other paper.
 */
export function blend(scores: readonly number[], opinion: Opinion, fullWeight: number): Blend {
  const logOdds = scores.map((score) => Math.log(score / (1 - score)));
  const judged = [...opinion];
  const agreement = correlation(judged.map(([entry, confidence]) => [logOdds[entry], confidence]));
  const weight = fullWeight * Math.min(1, Math.max(0, (agreement - DISTRUSTED) / (TRUSTED - DISTRUSTED)) || 0);
  if (weight === 0) return { scores: [...scores], lifts: scores.map(() => 0), weight };

  // Entries below the head count as its least favoured one, so not being asked about is no gain.
  const lowest = min(judged, ([, confidence]) => confidence);
  const lifts = scores.map((_, entry) => weight * ((opinion.get(entry) ?? lowest) - lowest));
  const shifted = (shift: number): number[] => logOdds.map((odds, entry) => sigmoid(odds + lifts[entry] - shift));
  const total = (values: readonly number[]): number => sum(values, (value) => value);
  let [low, high] = [0, max(lifts, (lift) => lift)];
  for (let step = 0; step < 30; step++) {
    const middle = (low + high) / 2;
    if (total(shifted(middle)) > total(scores)) low = middle;
    else high = middle;
  }
  return { scores: shifted(low), lifts, weight };
}

/** Pearson's. NaN when either side is constant. */
function correlation(pairs: readonly (readonly [number, number])[]): number {
  const [left, right] = [mean(pairs, ([x]) => x), mean(pairs, ([, y]) => y)];
  const spread = Math.sqrt(sum(pairs, ([x]) => (x - left) ** 2) * sum(pairs, ([, y]) => (y - right) ** 2));
  return spread < 1e-12 ? Number.NaN : sum(pairs, ([x, y]) => (x - left) * (y - right)) / spread;
}
