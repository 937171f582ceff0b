import { mean } from '../numbers.js';
import type { Encoder } from './encoder/encoder.js';
import { findPassages, viewsOf } from './encoder/views.js';
import type { Reranker } from './model/bundle.js';
import type { Prediction } from './model/ensemble.js';
import { scoreList } from './model/list-model.js';
import type { Measured } from './rank-paper.js';

/** Blends the trees' prediction with the list model's, and on the head of their ranking with the cross-encoder's. */
export async function rerank(
  { paper, rows }: Measured,
  trees: Prediction,
  { weights, list, columns, encoder: settings }: Reranker,
  encoder: Pick<Encoder, 'read'>,
): Promise<Prediction> {
  const head = [...rows.keys()].sort((a, b) => trees.margins[b] - trees.margins[a]).slice(0, settings.head);
  const passages = findPassages(paper, (entry) => head.includes(entry));
  const read = new Map<number, number>();
  for (const entry of head) {
    const scores: number[] = [];
    for (const view of viewsOf(paper.entries[entry].title, passages[entry]).slice(0, settings.views)) {
      scores.push((await encoder.read(view)).logOdds);
    }
    read.set(
      entry,
      mean(scores, (score) => score),
    );
  }
  const centre = mean([...read.values()], (score) => score);
  const lifts = rows.map((_, entry) => (read.has(entry) ? weights.encoder * ((read.get(entry) ?? 0) - centre) : 0));
  const listed = scoreList(list, columns, rows);
  return {
    margins: trees.margins.map((margin, entry) => weights.trees * margin + weights.list * listed[entry] + lifts[entry]),
    lifts,
    explain: (entries, scale) => trees.explain(entries, scale * weights.trees),
  };
}
