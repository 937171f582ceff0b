import type { Span } from '../draft.js';
import { CAPS } from '../limits.js';

/** `[3]`, `(3)`, or a superscript's plain `3`. */
export type NumberStyle = 'square' | 'round' | 'bare';

export interface PrintedNumbers {
  readonly style: NumberStyle;
  /** In printed order, with ranges expanded. */
  readonly numbers: readonly number[];
}

const DASH = '[\\-‐-―−~]{1,2}';
const ITEM = new RegExp(`^(\\d{1,4})(?: ?${DASH} ?(\\d{1,4}))?$`);
const OUTER_DASH = new RegExp(`^${DASH} ?| ?${DASH}$`, 'g');
const RANGE_GAP = new RegExp(`^[\\])]? ?${DASH} ?[[(]?$`);
const BRACKETED_RANGE = new RegExp(`[\\])] ?${DASH} ?[[(]`, 'g');
const LOCATOR = /^(?:pp?|pages?|ch|chap|chapter|sec|sect|section|theorem|thm|lemma|eq|fig|figure|table|appendix)\b|^§/i;
const MATHEMATICS = /(?:^|[[(,;] ?)0(?!\d)|[[(,;] ?[-−]\d/;

/** Whether a bracket's text has a zero or a negative number, as the interval `[0, 1]` does. */
export function isMathematics(printed: string): boolean {
  return MATHEMATICS.test(printed);
}

/** The numbers in a marker such as `[11, 27, 42-45]`, `Roy [7]` or `[27, p. 207]`; undefined for any other kind. */
export function readNumbers(text: string, marker: Span, bracket: Span): PrintedNumbers | undefined {
  const printed = text.slice(marker.start, marker.end);
  const simple = /^[[(]?([1-9]\d{0,3})[\]),;]?$/.exec(printed);
  const numbers = simple ? [Number(simple[1])] : readLists(printed);
  if (numbers.length === 0) return undefined;
  const upToHere = text.slice(Math.max(0, bracket.start - 1), marker.end);
  return { numbers, style: upToHere.includes('[') ? 'square' : upToHere.includes('(') ? 'round' : 'bare' };
}

/** Whether only a dash lies between the last number of one marker and the first of the next. */
export function isRange(text: string, from: Span, to: Span): boolean {
  const tail = /\d(\D{0,4})$/.exec(text.slice(from.start, from.end));
  const head = /^(\D{0,4})\d/.exec(text.slice(to.start, to.end));
  return !!tail && !!head && RANGE_GAP.test(tail[1] + text.slice(from.end, to.start) + head[1]);
}

/** The integers strictly between two, or none when they span too much to be a range. */
export function between(low: number, high: number): number[] {
  if (high - low >= CAPS.rangeSpan) return [];
  return Array.from({ length: Math.max(0, high - low - 1) }, (_, index) => low + 1 + index);
}

function readLists(printed: string): number[] {
  const joined = printed.replace(BRACKETED_RANGE, '-');
  const squares = joined.match(/\[[^[\]]*/g);
  const lists = squares && !/^[\d ,;-]+\]/.test(joined) ? squares : [joined];
  const numbers: number[] = [];
  for (const list of lists) {
    for (const number of readList(list)) if (numbers.push(number) === CAPS.numbersPerMarker) return numbers;
  }
  return numbers;
}

function readList(list: string): number[] {
  const numbers: number[] = [];
  for (const part of list.split(/[,;，、()[\]]| and /)) {
    const item = part.trim().replace(OUTER_DASH, '');
    if (!item || item === '.') continue;
    const match = ITEM.exec(item);
    if (!match) return LOCATOR.test(item) ? numbers : [];
    const low = Number(match[1]);
    const high = Number(match[2] ?? low);
    if (low === 0 || high < low) return [];
    numbers.push(low);
    if (high > low) numbers.push(...between(low, high), high);
    if (numbers.length >= CAPS.numbersPerMarker) break;
  }
  return numbers;
}
