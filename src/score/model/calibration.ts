import { sum } from '../../numbers.js';
import type { Bundle } from './bundle.js';

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Probabilities for all of one paper's entries together: a strong rival lowers the others'. */
export function calibrate(margins: readonly number[], { slope, rivalry, intercept }: Bundle['calibration']): number[] {
  const offset = intercept + rivalry * Math.log1p(sum(margins, Math.exp));
  return margins.map((margin) => sigmoid(slope * margin + offset));
}
