import type { Span } from './draft.js';
import { CAPS } from './limits.js';
import { characterBoundary } from './text.js';

const ABBREVIATIONS = new Set(
  (
    'al e.g eg i.e ie cf c.f vs viz resp approx ca fig figs eq eqs eqn eqns sec secs sect tab tbl alg algo thm lem ' +
    'def prop cor app ch chap ref refs vol pp dr prof mr mrs st jr dept univ w.r.t a.k.a s.t'
  ).split(' '),
);
const FULL_STOP = /[.!?]["'”’)\]]{0,3}|[。！？｡][”’」』）]{0,3}/g;
const CONTINUATION = /[\p{Ll},;:.)\]]/u;

/** Splits tidy text into trimmed sentences that cover every bracket. `brackets` are in order and never split. */
export function splitSentences(text: string, brackets: readonly Span[]): Span[] {
  const ends: number[] = [];
  let next = 0;
  FULL_STOP.lastIndex = 0;
  for (let stop = FULL_STOP.exec(text); stop; stop = FULL_STOP.exec(text)) {
    let end = FULL_STOP.lastIndex;
    if (end === text.length) break;
    while (next < brackets.length && brackets[next].end <= end) next++;
    const bracket = brackets[next];
    if (bracket && bracket.start < end) continue;
    const spaceless = stop[0] > '\u3000';
    if (!spaceless && text[end] !== ' ') continue;
    if (stop[0] === '.' && isAbbreviated(text, stop.index)) continue;
    if (bracket && bracket.start <= end + 1 && trails(text, bracket)) {
      end = text[bracket.end] === '.' ? bracket.end + 1 : bracket.end;
      FULL_STOP.lastIndex = end;
    } else if (!spaceless && bracket?.start !== end + 1 && CONTINUATION.test(text[end + 1])) continue;
    if (end < text.length) ends.push(end);
  }
  ends.push(text.length);
  return cutAt(text, ends, brackets);
}

/** Only splits what is too long. */
export function wholeSentence(text: string, brackets: readonly Span[]): Span[] {
  return cutAt(text, [text.length], brackets);
}

function isAbbreviated(text: string, dot: number): boolean {
  let start = dot;
  while (start > 0 && dot - start < 8 && !' ([,;'.includes(text[start - 1])) start--;
  const word = text.slice(start, dot);
  if (word.length > 7) return false;
  if (/^(?:\p{Lu}\.-?)*\p{Lu}$/u.test(word))
    return !/^ (?:The|This|These|We|In|It|Our|For|As|To)\b/.test(text.slice(dot + 1, dot + 8));
  if (word === 'No' || word === 'no' || word === 'p') return /\d/.test(text[dot + 2]);
  return ABBREVIATIONS.has(word.toLowerCase());
}

/** Whether a bracket after a full stop belongs before it, unlike the subject in `… works. [3] shows that`. */
function trails(text: string, { start, end }: Span): boolean {
  if (!/[[(\d]/.test(text.charAt(start))) return false;
  return /^(?:$|\.(?: |$)| \p{Lu}| ?\p{Lo})/u.test(text.slice(end, end + 3));
}

function cutAt(text: string, ends: readonly number[], brackets: readonly Span[]): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  let next = 0;
  for (const last of ends) {
    do {
      let end = last;
      if (end - start > CAPS.sentenceLength) {
        const space = text.slice(start, start + CAPS.sentenceLength).lastIndexOf(' ');
        end = space > 0 ? start + space : characterBoundary(text, start + CAPS.sentenceLength);
        while (next < brackets.length && brackets[next].end <= end) next++;
        if (next < brackets.length && brackets[next].start < end) end = brackets[next].end;
      }
      sentences.push({ start, end });
      start = text[end] === ' ' ? end + 1 : end;
    } while (start < last);
  }
  return sentences;
}
