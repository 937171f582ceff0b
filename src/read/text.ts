const UNTIDY = /[^ -~]| {2}/;
const COMPOSABLE = /[\u0300-\u200a\u2030-\uffff]/;

/** Composed (NFC), with each run of white space as one space. The ends are not trimmed. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  const spaced = text.replace(/\s{2,}|[^\S ]/g, ' ');
  if (!COMPOSABLE.test(spaced)) return spaced;
  // Normalising takes quadratic time in the length of a run of combining marks.
  return spaced.replace(/\p{M}{30,1000}/gu, '').normalize('NFC');
}

/** `index`, or the one before it where that would split a surrogate pair. */
export function characterBoundary(text: string, index: number): number {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00 ? index - 1 : index;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, characterBoundary(text, length)).trimEnd();
}
