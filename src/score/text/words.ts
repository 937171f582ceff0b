const WORD = /[\p{L}\p{N}]+/gu;
const ASCII_WORD = /[A-Za-z0-9]+/g;

export function wordsOf(text: string): string[] {
  // The Unicode pattern is several times slower, and most sentences don't need it.
  return text.match(/[\u00c0-\u1fff\u2c00-\uffff]/.test(text) ? WORD : ASCII_WORD) ?? [];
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
