import { compact } from '../link/resolve/names.js';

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
