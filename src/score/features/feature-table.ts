import type { GraphFeatures } from '../../link/change.js';
import { GRAPH_FEATURES } from '../../link/features/graph-features.js';
import { mean } from '../../numbers.js';
import type { Candidate } from '../text/candidates.js';
import { CUE_FEATURES } from './cue-features.js';
import { MENTION_FEATURES } from './mention-features.js';
import { NAME_FEATURES } from './name-features.js';
import type { TextFeature } from './text-feature.js';
import { WORK_FEATURES } from './work-features.js';

/** Raise it when a feature keeps its name and changes its meaning, so that older bundles are refused. */
export const FEATURE_VERSION = 1;

const TEXT_FEATURES = [...MENTION_FEATURES, ...CUE_FEATURES, ...NAME_FEATURES, ...WORK_FEATURES];

/** One input of the trees. A feature's rank and z-score are columns of their own, explained as that feature. */
export interface FeatureColumn {
  readonly name: string;
  readonly feature: Pick<TextFeature, 'name' | 'reason'>;
}

export const COLUMNS: readonly FeatureColumn[] = [
  ...TEXT_FEATURES.flatMap((feature) =>
    (feature.relative ? ['', ':rank', ':z'] : ['']).map((suffix) => ({ name: feature.name + suffix, feature })),
  ),
  ...GRAPH_FEATURES.map((feature) => ({ name: `graph.${feature.name}`, feature })),
];

/** A row for each entry, in the order of `COLUMNS`. Single precision, because that is what the trees split on. */
export function tabulate(candidates: readonly Candidate[], graph: GraphFeatures): Float32Array[] {
  const columns = [
    ...TEXT_FEATURES.flatMap(({ compute, relative }) => {
      const values = candidates.map(compute);
      return relative ? [values, ...standings(values)] : [values];
    }),
    ...GRAPH_FEATURES.map(({ name }) => graph[name] ?? []),
  ];
  return candidates.map((_, entry) => {
    const row = new Float32Array(columns.length);
    for (let column = 0; column < columns.length; column++) row[column] = columns[column][entry] ?? Number.NaN;
    return row;
  });
}

/** Each value's rank, counting from 0 for the largest with ties averaged, and its z-score. NaN stays NaN. */
function standings(values: readonly number[]): [ranks: number[], scores: number[]] {
  const known = values.filter((value) => !Number.isNaN(value));
  const sorted = new Float64Array(known).sort();
  const centre = mean(known, (value) => value);
  const deviation = Math.sqrt(mean(known, (value) => (value - centre) ** 2));
  const ranks = new Map<number, number>();
  for (let first = 0, last = 0; first < sorted.length; first = ++last) {
    while (sorted[last + 1] === sorted[first]) last += 1;
    ranks.set(sorted[first], sorted.length - 1 - (first + last) / 2);
  }
  return [
    values.map((value) => ranks.get(value) ?? Number.NaN),
    values.map((value) => (value - centre) / (deviation + 1e-6)),
  ];
}
