import { mean, sum } from '../numbers.js';
import { blend } from '../score/llm/blend.js';
import type { Opinion } from '../score/llm/consult.js';
import { averagePrecision } from './precision.js';

const FOLDS = 5;
const WEIGHTS = Array.from({ length: 31 }, (_, step) => step / 10);

/** A labelled paper, with an item for each entry. It has no opinion when the LLM failed. */
export interface Case {
  readonly scores: readonly number[];
  readonly sources: readonly boolean[];
  readonly opinion?: Opinion;
}

export function blended({ scores, opinion }: Case, weight: number): readonly number[] {
  return opinion ? blend(scores, opinion, weight).scores : scores;
}

export function precisionOf({ sources }: Case, scores: readonly number[]): number {
  return averagePrecision(scores.map((score, entry) => ({ score, source: sources[entry] })));
}

/**
 * The weight under which the labels are likeliest, and each paper's scores under a weight fitted to the other folds.
 * The weight is 0 unless those rank better than the scores did without the LLM.
 */
export function fitWeight(cases: readonly Case[]): { weight: number; outOfFold: (readonly number[])[] } {
  const losses = cases.map((each) => WEIGHTS.map((weight) => logLoss(each, blended(each, weight))));
  const best = (rows: readonly number[][]): number => {
    const totals = WEIGHTS.map((_, index) => sum(rows, (row) => row[index]));
    return WEIGHTS[totals.indexOf(Math.min(...totals))];
  };
  const byFold = Array.from({ length: FOLDS }, (_, fold) => best(losses.filter((_, index) => index % FOLDS !== fold)));
  const outOfFold = cases.map((each, index) => blended(each, byFold[index % FOLDS]));
  const gains = cases.map((each, index) => precisionOf(each, outOfFold[index]) - precisionOf(each, each.scores));
  return { weight: mean(gains, (gain) => gain) > 0 ? best(losses) : 0, outOfFold };
}

function logLoss({ sources }: Case, scores: readonly number[]): number {
  return -sum([...scores.keys()], (entry) => Math.log(sources[entry] ? scores[entry] : 1 - scores[entry]));
}
