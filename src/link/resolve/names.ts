import type { Author } from '../../read/paper.js';

/** Letters that Unicode does not decompose into a base letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

/** Most names are this, and need no more work. */
const ONE_PLAIN_WORD = /^[a-z]*$/;

/** Lower-case words in any script, without accents, ligatures or punctuation, joined by single spaces. */
export function normalise(text: string): string {
  const lower = text.toLowerCase();
  if (ONE_PLAIN_WORD.test(lower)) return lower;
  if (/^[ -~]*$/.test(lower)) return lower.replace(/[^a-z0-9]+/g, ' ').trim();
  return text
    .replace(/[´¨ˆ˜¯˘˙˚¸ˇ]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
}

/** Also without spaces, so that hyphenation and line breaks make no difference. */
export function compact(text: string): string {
  const words = normalise(text);
  return words.includes(' ') ? words.replaceAll(' ', '') : words;
}

/** Family name and first initial: all that most bibliographies give, so namesakes share a key. */
export function authorKey({ given, family }: Author): string {
  return `${compact(family).slice(0, 100)} ${[...compact(given)][0] ?? ''}`.trim();
}

/** The key of a venue or an institution. Empty when the name has no letters or digits. */
export function nameKey(name: string): string {
  return [...normalise(name)].slice(0, 200).join('');
}

const EDITION_WORDS = /\b(?:\d\w*|proceedings|proc|annual|preprint|of|the|on|in|and|for)\b| /g;

/** What the editions of a venue share: `Proc. of the 12th Tide Workshop` is `Tide Workshop 2019`. May be empty. */
export function seriesKey(venue: string): string {
  return normalise(venue).replace(EDITION_WORDS, '');
}

export function fullName({ given, family }: Author): string {
  return `${given} ${family}`.trim();
}
