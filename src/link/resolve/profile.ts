import type { Author, Description } from '../../read/paper.js';
import { normalise } from './names.js';

const AUTHORS_COMPARED = 12;

/** A description in the form that it is compared in. */
export interface Profile {
  readonly printedTitle: string;
  readonly words: readonly string[];
  /** The normalised title without spaces; empty when there is none. */
  readonly title: string;
  readonly families: readonly string[];
  /** For each author, the family name and every other part of the name that is more than an initial. */
  readonly names: readonly (readonly string[])[];
  /** Left out when only estimated. */
  readonly year?: number;
  readonly doi?: string;
  readonly arxiv?: string;
}

export function profileOf(description: Description & { readonly yearEstimated?: boolean }): Profile {
  const words = normalise(description.title ?? '')
    .split(' ')
    .filter(Boolean);
  const names = description.authors
    .slice(0, AUTHORS_COMPARED)
    .map(partsOf)
    .filter(([family]) => family !== '' && family !== 'etal');
  return {
    printedTitle: description.title ?? '',
    words,
    title: words.join(''),
    families: names.map(([family]) => family),
    names,
    year: description.yearEstimated ? undefined : description.year,
    doi: description.doi,
    arxiv: description.arxiv,
  };
}

function partsOf({ given, family }: Author): string[] {
  const familyWords = normalise(family).split(' ');
  const parts = [familyWords.join('')];
  if (given.length > 1) for (const word of normalise(given).split(' ')) if (word.length > 1) parts.push(word);
  if (familyWords.length > 1) for (const word of familyWords) if (word.length > 1) parts.push(word);
  return parts;
}

/** Keys under which the same work is found when nothing is misspelt. The last finds it among many namesakes. */
export function exactKeys({ doi, arxiv, title, families }: Profile): string[] {
  const keys = [doi && `doi ${doi}`, arxiv && `arxiv ${arxiv}`, title && `title ${title}`];
  if (title && families.length > 0) keys.push(`title ${title} ${families[0]}`);
  return keys.filter((key): key is string => Boolean(key));
}

/** Keys chosen so that one survives a typo, a lost subtitle, or stray text at either end of the title. */
export function fuzzyKeys({ title, families: [first, second] }: Profile): string[] {
  if (!title) return [];
  const keys = [`head ${title.slice(0, 20)}`, `tail ${title.slice(-20)}`];
  if (first) keys.push(`head ${title.slice(0, 5)} ${first}`, `tail ${title.slice(-5)} ${first}`);
  if (second) keys.push(`pair ${first} ${second}`);
  return keys;
}
