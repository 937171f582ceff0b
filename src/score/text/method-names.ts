import type { Entry } from '../../read/paper.js';
import type { Context } from './contexts.js';
import type { Vocabulary } from './vocabulary.js';
import { wordsOf } from './words.js';

/** Thousands of entries could share one name that is in every sentence. */
const MAX_SENTENCES = 1000;

/** The name by which a paper goes on speaking of a work: "BERT [3]", and later just "BERT". */
export interface MethodName {
  readonly word: string;
  /** This entry's share of the citations that follow the name: a generic one is followed by many works. */
  readonly ownership: number;
  readonly sentences: readonly number[];
}

export function findMethodNames(
  entries: readonly Entry[],
  contexts: readonly (readonly Context[])[],
  vocabulary: Vocabulary,
): (MethodName | undefined)[] {
  const totals = new Map<string, number>();
  const ballots = entries.map((entry, index) => {
    const votes = new Map<string, number>();
    const vote = (word: string | undefined, weight: number): void => {
      if (!word || !isName(word, vocabulary) || entry.authors.some(({ family }) => family === word)) return;
      votes.set(word, (votes.get(word) ?? 0) + weight);
      totals.set(word, (totals.get(word) ?? 0) + weight);
    };
    vote(/^([\p{L}\p{N}]+)\s?:/u.exec(entry.title ?? '')?.[1], 1);
    for (const context of contexts[index]) vote(wordBefore(context, vocabulary), 1 / context.bracketSize);
    return votes;
  });
  return ballots.map((votes) => {
    const [best] = [...votes].sort((a, b) => b[1] - a[1]);
    if (!best) return undefined;
    const [word, weight] = best;
    return {
      word,
      ownership: weight / Math.max(1, totals.get(word) as number),
      sentences: vocabulary.sentencesWith(word).slice(0, MAX_SENTENCES),
    };
  });
}

/** The nearer of the last two words that looks like a name, as in "the BERT model [3]". */
function wordBefore({ before }: Context, vocabulary: Vocabulary): string | undefined {
  const clause = before
    .slice(-40)
    .split(/[,;\]]/)
    .at(-1) as string;
  const word = wordsOf(clause)
    .slice(-2)
    .findLast((candidate) => isName(candidate, vocabulary));
  const singular = word?.replace(/(?<=[A-Z])s$/, '');
  return singular && vocabulary.sentencesWith(singular).length > 0 ? singular : word;
}

/** It has a capital or digit inside, or starts with a capital and is seldom written without. */
function isName(word: string, vocabulary: Vocabulary): boolean {
  if (word.length < 2 || !/^\p{L}/u.test(word)) return false;
  if (/.[\p{Lu}\d]/u.test(word)) return true;
  const lower = word.toLowerCase();
  return (
    word.length > 3 &&
    lower !== word &&
    vocabulary.sentencesWith(lower).length * 2 < vocabulary.sentencesWith(word).length
  );
}
