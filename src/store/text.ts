import { compact, normalise } from '../link/resolve/names.js';

/** Replaces NULs and halves of surrogate pairs, which the two databases would each mangle in their own way. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '\ufffd');
}

const TITLE_KEY_LENGTH = 500;

/** What a title is looked up by: its letters and digits, cut to a length that Neo4j can index. */
export function titleKey(title: string | null): string | null {
  const key = compact(title ?? '');
  return (key.length > TITLE_KEY_LENGTH ? [...key].slice(0, TITLE_KEY_LENGTH).join('') : key) || null;
}

const COMMON_WORDS = new Set('a an the of for in on to and with by via using from at its is are as or'.split(' '));
const TITLE_WORDS = 32;
const WORD_LENGTH = 80;

/** The distinct telling words of a title. They hold nothing that either store's search syntax would read. */
export function titleWords(title: string): string[] {
  const words = normalise(title)
    .split(' ')
    .filter((word) => word !== '' && word.length <= WORD_LENGTH && !COMMON_WORDS.has(word));
  return [...new Set(words)].slice(0, TITLE_WORDS);
}
