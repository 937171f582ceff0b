import type { Paper } from '../read/paper.js';
import { findPassages, viewsOf } from '../score/encoder/views.js';
import type { Recipe } from './recipe.js';

const RULE = /\b(motivated|inspired) by\b/i;
/** Characters either side of a marker. */
const RULE_REACH = 100;

/** BlackPearl's noisy labels: the entries cited in one sentence with "motivated by" or "inspired by", and near it. */
function labelByRule({ sentences, mentions }: Paper): Set<number> {
  const near = mentions.filter(({ sentence, start, end }) =>
    RULE.test(sentences[sentence].text.slice(Math.max(0, start - RULE_REACH), end + RULE_REACH)),
  );
  return new Set(near.map(({ entry }) => entry));
}

/** Of every paper: its text for masked pretraining, and each entry's rule label and views for the cross-encoder. */
export const blackPearl: Recipe = ({ paper, change }) => {
  const { header, sentences, entries } = paper;
  const ruled = labelByRule(paper);
  const passages = findPassages(paper, () => true);
  return {
    title: header.title ?? '',
    abstract: sentences.flatMap(({ place, text }) => (place === 'abstract' ? [text] : [])).join(' '),
    entries: entries.map(({ title }, index) => ({
      work: change.citations[index].node,
      emphasis: change.citations[index].emphasis,
      rule: ruled.has(index),
      views: viewsOf(title, passages[index]),
    })),
  };
};
