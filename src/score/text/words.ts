const WORD = /[\p{L}\p{N}]+/gu;
const ASCII_WORD = /[A-Za-z0-9]+/g;

/** True of most sentences, which are then spared the Unicode pattern. That is several times slower. */
export function hasAsciiWordsOnly(text: string): boolean {
  return !/[\u00c0-\u1fff\u2c00-\uffff]/.test(text);
}

export function wordsOf(text: string): string[] {
  return text.match(hasAsciiWordsOnly(text) ? ASCII_WORD : WORD) ?? [];
}

const STOP_WORDS = new Set(
  `the and for with from that this these those are was were been has have had its their our not can also which such into
  than then they via using used use based more most other between each all any but however both when where while will may`.split(
    /\s+/,
  ),
);

/** A rough stem, or undefined for a word that says nothing of a topic. */
export function stemOf(word: string): string | undefined {
  if (word.length < 3 || word.charCodeAt(0) <= 57) return undefined;
  const lower = word.toLowerCase();
  if (STOP_WORDS.has(lower)) return undefined;
  return (lower.endsWith('s') ? lower.slice(0, -1) : lower).slice(0, 7);
}
