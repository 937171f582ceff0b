import { COLUMNS } from './features/feature-table.js';
import type { Reason } from './ranking.js';
import type { Candidate } from './text/candidates.js';

const MAX_REASONS = 4;
const MIN_WEIGHT = 0.01;

/**
 * The features that raised an entry's score most, in plain words. One that nothing raised gets its mention count.
 * `lift` is what the cross-encoder added.
 */
export function giveReasons(candidate: Candidate, row: Float32Array, shap: Float64Array, lift: number): Reason[] {
  const features: { column: number; weight: number }[] = [];
  for (const [column, { feature }] of COLUMNS.entries()) {
    if (COLUMNS[column - 1]?.feature !== feature) features.push({ column, weight: 0 });
    features[features.length - 1].weight += shap[column];
  }
  const byText = new Map<string, Reason>();
  const add = (feature: string, text: string | false | undefined, weight: number): void => {
    if (!text) return;
    const earlier = byText.get(text);
    byText.set(text, { feature: earlier?.feature ?? feature, text, weight: weight + (earlier?.weight ?? 0) });
  };
  for (const { column, weight } of features) {
    const { feature } = COLUMNS[column];
    add(feature.name, feature.reason?.(row[column], candidate), weight);
  }
  const wordingWeight = shap[COLUMNS.length] + shap[COLUMNS.length + 1];
  add('wording', candidate.contexts.length > 0 && 'the wording of its citations is typical of a source', wordingWeight);
  add(
    'encoder',
    candidate.contexts.length > 0 && 'its citations read more like those of a source than its rivals do',
    lift,
  );

  const reasons = [...byText.values()];
  const raising = reasons.filter(({ weight }) => weight >= MIN_WEIGHT).sort((a, b) => b.weight - a.weight);
  const chosen =
    raising.length > 0 ? raising.slice(0, MAX_REASONS) : reasons.filter(({ feature }) => feature === 'mentions');
  return chosen.map((reason) => ({ ...reason, weight: Math.round(reason.weight * 1000) / 1000 + 0 }));
}
