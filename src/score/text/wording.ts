import type { Context } from './contexts.js';
import { wordsOf } from './words.js';

/** The terms of one context that the wording model reads: its sentence's words, and those by the marker again. */
export function termsOf({ before, after }: Context): string[] {
  const [left, right] = [before, after].map((text) =>
    wordsOf(text.toLowerCase()).filter((word) => word.charCodeAt(0) > 57),
  );
  const terms = [...left, ...right];
  for (const word of left.slice(-5)) terms.push(`<${word}`);
  for (const word of right.slice(0, 3)) terms.push(`>${word}`);
  terms.push(
    `${left.at(-1) ?? '^'} @`,
    `@ ${right[0] ?? '$'}`,
    `${left.slice(-2).join(' ')} @@`,
    `@@ ${right.slice(0, 2).join(' ')}`,
  );
  return terms;
}

/** A context counts less the more works share its sentence. */
export function weightOf({ sentenceSize }: Context): number {
  return 1 / sentenceSize;
}

/** How much each term is said of an entry: what the wording model is trained on. */
export function wordingOf(contexts: readonly Context[]): Map<string, number> {
  const wording = new Map<string, number>();
  for (const context of contexts) {
    const weight = weightOf(context);
    for (const term of termsOf(context)) wording.set(term, (wording.get(term) ?? 0) + weight);
  }
  return wording;
}
