import { distance } from 'fastest-levenshtein';
import { compact } from './names.js';
import type { Profile } from './profile.js';

/**
 * How two unequal titles differ. `spelling`: by typos and small words. `wording`: by a word or so in a long title.
 * `extension`: one holds the other, with a subtitle or stray text.
 */
export type TitleDifference = 'spelling' | 'wording' | 'extension';

const SMALL_WORDS = new Set('a an the of for in on to and with by via using from at its'.split(' '));
const NUMBERING = /\d|^(?:i{1,3}|iv|vi{0,3}|ix|one|two|three|first|second|third)$/;
const SINGLE_LETTER = /^[a-zα-ω]$/;
const YEAR = /^(?:19|20)\d\d[a-z]?$/;
const LIGATURES = /ffi|ff|fi|fl|ft|tt|th/;
const UNSPACED = /[\u2e80-\ud7ff]/g;
const MAX_TITLE_PARTS = 10;
const OPPOSING_PREFIX = /^(?:un|non|in|im|dis|de|a|anti|semi|multi|re|pre|post|sub)$/;
const OPPOSING_STEMS = /^(?:inter|intra|micro|macro|hyper|hypo|on|off|in|out|over|under|max|min)/;
/** Added words that make another work of a title: a sequel, a reply or a correction. */
const ANOTHER_WORK =
  /\b(?:part|ii|iii|iv|v\d|revisit\w*|errat\w+|corrigend\w+|correction|comments?|reply|response|retract\w+|supplement\w*|not|beyond|improv\w+|rethinking)\b/;

/** A title's length in Latin letters' worth: one Chinese character says as much as three. */
export function titleWeight({ title }: Profile): number {
  return title.length + 2 * (title.match(UNSPACED)?.length ?? 0);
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
  const differing = [...onlyShort, ...onlyLong];
  const opposed = onlyShort.some((word) => onlyLong.some((other) => opposes(word, other)));
  if (opposed || ANOTHER_WORK.test(differing.join(' '))) return undefined;

  const lost = onlyShort.filter((word) => !onlyLong.some((other) => misspells(word, other)));
  const added = onlyLong.filter((word) => !onlyShort.some((other) => misspells(word, other)));
  const similarity = titleSimilarity(a, b);
  const renumbered = differing.some((word) => NUMBERING.test(word) || SINGLE_LETTER.test(word));
  const droppedLetters = onlyLong.length === 1 && LIGATURES.test(onlyLong[0]) && dropsLigatures(long, short);
  if (droppedLetters || (!renumbered && similarity >= 0.85 && lost.length + added.length === 0)) return 'spelling';
  if (lost.length > 0) return undefined;

  const addsOnlyNumber = added.length <= 2 && added.some((word) => NUMBERING.test(word) && !YEAR.test(word));
  if (!addsOnlyNumber && extendsTitle(long, short)) return 'extension';
  const addsInnerWord = added.length === 1 && added[0] !== long.words[0];
  return !renumbered && addsInnerWord && similarity >= 0.8 && titleWeight(short) >= 40 ? 'wording' : undefined;
}

/** The test that a shared DOI or arXiv id must pass. It is loose, since a preprint is often retitled. */
export function titlesAgree(a: Profile, b: Profile): boolean {
  const [short, long] = a.words.length <= b.words.length ? [a, b] : [b, a];
  const telling = short.words.filter((word) => !SMALL_WORDS.has(word));
  const shared = telling.filter((word) => long.words.includes(word)).length;
  return shared > 0.6 * telling.length || titleSimilarity(a, b) >= 0.75;
}

/**
 * Words that run straight on from a short title make another one, as in "Sparse graph attention networks".
 * So what is added must stand behind punctuation, unless the title is long.
 */
function extendsTitle(long: Profile, short: Profile): boolean {
  if (titleWeight(short) < 18) return false;
  const slack = Math.floor(short.title.length / 20);
  const near = (text: string): boolean =>
    Math.abs(text.length - short.title.length) <= slack && distance(text, short.title) <= slack;
  const { length } = short.title;
  if (length >= 45) {
    return long.title.includes(short.title) || near(long.title.slice(0, length)) || near(long.title.slice(-length));
  }
  const parts = long.printedTitle.split(/[:;,.?!()"“”–—：，]| -/, MAX_TITLE_PARTS).map(compact);
  return parts.some((_, first) => parts.some((_, last) => near(parts.slice(first, last + 1).join(''))));
}

/** Text from a PDF often loses its ligatures: "ltering" for "filtering", "a entive" for "attentive". */
function dropsLigatures(long: Profile, short: Profile): boolean {
  const without = ({ title }: Profile): string => title.replace(new RegExp(LIGATURES, 'g'), '');
  return titleWeight(short) >= 18 && without(long) === without(short);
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
  if (a.match(UNSPACED)) return longer >= 16 && distance(a, b) <= 1;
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
