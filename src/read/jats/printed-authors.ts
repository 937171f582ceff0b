import { spreadInitials } from '../description.js';
import { CAPS } from '../limits.js';
import type { Author } from '../paper.js';

const WORD = String.raw`\p{Lu}[\p{L}'’‐-]{1,30}`;
const PARTICLE = '(?:van|von|der?|den|d[aiu]|del|l[ae]|dos|te[nr])';
const FAMILY = `(?<family>(?:(?:${PARTICLE}|${WORD}) ){0,3}?${WORD})`;
const DOTTED = String.raw`\p{Lu}\.(?:[ ‐-]?\p{Lu}\.){0,3}`;
const ENDED = String.raw`(?=[,.;:]| \(| and | & | et al|$)`;

/** `Ames ZK`, `Ames, Z. K.` and `Z. K. Ames`. */
const NAMES = [
  String.raw`${FAMILY},? (?<given>${DOTTED}|\p{Lu}(?:[‐-]?\p{Lu}){0,3}${ENDED})(?:,? (?:Jr|Sr|II|III|2nd|3rd)\b\.?)?`,
  `(?<given>${DOTTED}) ?${FAMILY}${ENDED}`,
].map((name) => new RegExp(`^${name}`, 'u'));
const SEPARATOR = /^(?:[,;]? (?:and|&) |[,;] ?)/;
const CLOSING = /^(?:[,;]? ?et al\b)?[.,;: ]*(?:\(?(?:editors?|eds?)\b\.?\)?[.,;: ]*)?/i;

/** The people that a printed citation starts with, all in one style, and the text after them. */
export function readPrintedAuthors(text: string): { authors: Author[]; rest: string } {
  const style = NAMES.find((name) => name.test(text));
  const authors: Author[] = [];
  let rest = text;
  for (let next: string | undefined = text; style && next; ) {
    const match = style.exec(next);
    if (!match?.groups) break;
    authors.push({ given: spreadInitials(match.groups.given), family: match.groups.family });
    rest = next.slice(match[0].length);
    next = SEPARATOR.test(rest) ? rest.replace(SEPARATOR, '') : undefined;
  }
  return { authors: authors.slice(0, CAPS.authors), rest: authors.length > 0 ? rest.replace(CLOSING, '') : rest };
}
