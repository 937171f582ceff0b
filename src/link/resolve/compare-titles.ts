import { distance } from 'fastest-levenshtein';
import type { Profile } from './profile.js';

/**
 * How two unequal titles differ. `spelling`: by typos and small words. `wording`: by a word or so in a long title.
 * `extension`: one holds the other, with a subtitle or stray text.
 */
export type TitleDifference = 'spelling' | 'wording' | 'extension';

const SMALL_WORDS = new Set('a an the of for in on to and with by via using from at its'.split(' '));
const NUMBERING = /\d|^(?:i{1,3}|iv|vi{0,3}|ix|one|two|three|first|second|third)$/;
const OPPOSING_PREFIX = /^(?:un|non|in|im|dis|de|a|anti|semi|multi|re|pre|post|sub)$/;
const OPPOSING_STEMS = /^(?:inter|intra|micro|macro|hyper|hypo|on|off|in|out|over|under|max|min)/;
/** Added words that make another work of a title: a sequel, a reply or a correction. */
const ANOTHER_WORK =
  /\b(?:part|ii|iii|iv|v\d|revisit\w*|errat\w+|corrigend\w+|correction|comments?|reply|response|retract\w+|supplement\w*|not|beyond|improv\w+|rethinking)\b/;

/** A title's length in Latin letters' worth: one Chinese character says as much as three. */
export function titleWeight({ title }: Profile): number {
  return title.length + 2 * (title.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
}

/** From 0 to 1, by edit distance. */
export function titleSimilarity(a: Profile, b: Profile): number {
  return 1 - distance(a.title, b.title) / Math.max(1, a.title.length, b.title.length);
}

/** Undefined when the titles are those of different works. */
export function compareTitles(a: Profile, b: Profile): TitleDifference | undefined {
  const [short, long] = a.title.length <= b.title.length ? [a, b] : [b, a];
  const onlyShort = wordsMissing(short, long);
  const onlyLong = wordsMissing(long, short);
  const similarity = titleSimilarity(a, b);
  const differing = [...onlyShort, ...onlyLong];
  const renumbered = differing.some((word) => NUMBERING.test(word));
  const opposed = onlyShort.some((word) => onlyLong.some((other) => opposes(word, other)));
  if (opposed || ANOTHER_WORK.test(differing.join(' '))) return undefined;

  const strayShort = onlyShort.filter((word) => !onlyLong.some((other) => misspells(word, other)));
  const strayLong = onlyLong.filter((word) => !onlyShort.some((other) => misspells(word, other)));
  const strays = strayShort.length + strayLong.length;
  const edits = Math.round((1 - similarity) * long.title.length);
  if (!renumbered && similarity >= 0.85 && (strays === 0 || (edits === 1 && titleWeight(short) >= 24)))
    return 'spelling';
  const onlyNumbered =
    onlyLong.length <= 2 && onlyLong.some((word) => NUMBERING.test(word) && !/^(19|20)\d\d[a-z]?$/.test(word));
  if (strayShort.length === 0 && !onlyNumbered && titleWeight(short) >= 18 && holds(long, short)) return 'extension';
  if (!renumbered && similarity >= 0.8 && strays <= 1 && titleWeight(short) >= 30) return 'wording';
  return undefined;
}

/** The test that a shared DOI or arXiv id must pass. It is loose, since a preprint is often retitled. */
export function titlesAgree(a: Profile, b: Profile): boolean {
  const [short, long] = a.words.length <= b.words.length ? [a, b] : [b, a];
  const telling = short.words.filter((word) => !SMALL_WORDS.has(word));
  const shared = telling.filter((word) => long.words.includes(word)).length;
  return shared > 0.6 * telling.length || titleSimilarity(a, b) >= 0.75;
}

function holds(long: Profile, short: Profile): boolean {
  const slack = Math.floor(short.title.length / 20);
  const ends = [long.title.slice(0, short.title.length), long.title.slice(-short.title.length)];
  return long.title.includes(short.title) || ends.some((end) => distance(end, short.title) <= slack);
}

/** Words of `a` that `b` lacks, however either is hyphenated. */
function wordsMissing(a: Profile, b: Profile): string[] {
  const joined = (words: readonly string[], index: number): string => words[index] + (words[index + 1] ?? '');
  const present = new Set([...b.words, ...b.words.map((_, index) => joined(b.words, index))]);
  return a.words.filter(
    (word, index) =>
      !SMALL_WORDS.has(word) &&
      !present.has(word) &&
      !present.has(joined(a.words, index)) &&
      !(index > 0 && present.has(joined(a.words, index - 1))),
  );
}

function misspells(a: string, b: string): boolean {
  const longer = Math.max(a.length, b.length);
  const swapped = a.length === b.length && [...a].sort().join('') === [...b].sort().join('');
  return longer >= 4 && distance(a, b) <= (longer >= 8 || swapped ? 2 : 1);
}

/** "Supervised" and "unsupervised", or "inter" and "intra", are a few letters apart and no typo. */
function opposes(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length >= 5 && long.endsWith(short) && OPPOSING_PREFIX.test(long.slice(0, -short.length))) return true;
  return (
    [a, b].every((word) => OPPOSING_STEMS.test(word)) && a.replace(OPPOSING_STEMS, '') === b.replace(OPPOSING_STEMS, '')
  );
}
