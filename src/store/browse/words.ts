import { hash } from 'node:crypto';
import type { Work } from '../../link/change.js';
import { compact, fullName, normalise } from '../../link/resolve/names.js';
import type { Author } from '../../read/paper.js';
import { storable } from '../text.js';

/** A work in the search index. The graph merges namesakes, so the authors are kept here as they were printed. */
export interface Searchable {
  readonly node: number;
  readonly id: string;
  readonly authors: readonly string[];
  /** Split on spaces alone, so that both stores' indexes hold the same tokens. */
  readonly words: string;
}

/** A work matches if it has every word and the prefix, or else the whole, or else the person. */
export interface SearchTerms {
  readonly words: readonly string[];
  readonly prefix?: string;
  readonly whole: string;
  readonly person?: string;
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const INITIALS = /^\S( \S)*$/u;
const RESOLVER = /^(https?:\/\/)?((dx\.)?doi\.org\/|arxiv\.org\/(abs|pdf)\/|doi:|arxiv:)/i;
const ARXIV_VERSION = /(?<=^\d{4}\.\d{4,5})v\d+$/;
const SHORTEST_PREFIX = 3;
const MOST_WORDS = 32;

const wordsOf = (text: string): string[] =>
  normalise(text)
    .replace(UNSPACED, ' $& ')
    .match(/\S{1,60}/gu) ?? [];

const token = (sign: string, text: string): string => sign + hash('sha1', text).slice(0, 12);
const wholeToken = (text: string): string => token('¶', compact(text));
const personToken = (given: string, family: string): string => token('§', `${[...given][0]} ${family}`);

/** "A. Quill" is found by "Ada Quill" through its person, and "Ada Quill" by "A. Quill" through its initial. */
function authorWords({ given, family }: Author): string[] {
  const [first, last] = [wordsOf(given), wordsOf(family)];
  if (first.length === 0 || last.length === 0) return [...first, ...last];
  const other = INITIALS.test(first.join(' ')) ? personToken(first[0], last[last.length - 1]) : [...first[0]][0];
  return [...first, ...last, other];
}

export function searchableOf({ node, id, title, authors, doi, arxiv }: Work): Searchable {
  const wholes = [title, doi, arxiv].flatMap((text) => (text ? wholeToken(text) : []));
  const words = new Set([...wordsOf(title ?? ''), ...authors.flatMap(authorWords), ...wholes]);
  return { node, id, authors: authors.map((author) => storable(fullName(author))), words: [...words].join(' ') };
}

/** Undefined for a query without a letter or a digit. */
export function searchTerms(query: string): SearchTerms | undefined {
  const words = wordsOf(query).slice(0, MOST_WORDS);
  const last = words.at(-1);
  if (last === undefined) return undefined;
  const open = last.length >= SHORTEST_PREFIX;
  return {
    words: open ? words.slice(0, -1) : words,
    prefix: open ? last : undefined,
    whole: wholeToken(query.trim().replace(RESOLVER, '').replace(ARXIV_VERSION, '')),
    person: words.length === 2 ? personToken(words[0], last) : undefined,
  };
}
