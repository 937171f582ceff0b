import { mean } from '../numbers.js';

export interface Judged {
  /** -Infinity for an entry that was not scored. */
  readonly score: number;
  readonly source: boolean;
}

/** Equal scores form one threshold. NaN when there is no source. */
export function averagePrecision(entries: readonly Judged[]): number {
  return mean(
    entries.filter(({ source }) => source),
    ({ score }) =>
      mean(
        entries.filter((entry) => entry.score >= score),
        ({ source }) => Number(source),
      ),
  );
}

export interface Estimate {
  readonly papers: number;
  readonly map: number;
  /** The bounds of the 95% interval, by the normal approximation. */
  readonly low: number;
  readonly high: number;
}

/** Papers with no source, whose precision is NaN, are left out. */
export function meanAveragePrecision(precisions: readonly number[]): Estimate {
  const values = precisions.filter((value) => !Number.isNaN(value));
  const map = mean(values, (value) => value);
  const margin = 1.96 * Math.sqrt(mean(values, (value) => (value - map) ** 2) / values.length);
  return { papers: values.length, map, low: Math.max(0, map - margin), high: Math.min(1, map + margin) };
}
