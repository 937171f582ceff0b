import { CAPS } from '../limits.js';
import type { Description } from '../paper.js';
import { clip } from '../text.js';
import { findYear } from '../years.js';
import { readPrintedAuthors } from './printed-authors.js';

const YEAR = String.raw`(?:1[5-9]|20)\d\d[a-z]?`;
const LEADING_YEAR = new RegExp(String.raw`^(?:\((${YEAR})[^()]{0,20}\)|(${YEAR})(?=[.,:]| \p{Lu}))[.,: ]*`, 'u');
const LATER_YEARS = [
  new RegExp(String.raw`[( ](${YEAR})\)\.?$`),
  new RegExp(String.raw`\((${YEAR})\)`),
  new RegExp(String.raw`[.,;] c?(${YEAR})(?![\d–-])`),
];
/** `World Health Organization (2011) …`, or the same with a full stop and then more than an address. */
const ORGANISATION = new RegExp(
  String.raw`^([^.()[\]]{2,100})\.? (?=\(${YEAR}\)[.,]? \S)|^([\p{L} &'’-]{2,80})\. (?!Available|Retrieved|Accessed)(?=\p{Lu})`,
  'u',
);
const VOLUME = String.raw`[.,]? ?(?:\p{Lu} ?)?(?:\d{1,3}\b|\d{4} ?[,:] ?\d|${YEAR} ?[;,] ?\d)`;
const AFTER_JOURNAL = new RegExp(`^${VOLUME}`, 'u');
const JOURNAL_WORD = String.raw`(?:\p{Lu}\p{L}{0,20}\.?|of|and|the|&)`;
/** Styles that print no title go straight on to `J. Appl. Cryst. 34, 97`. */
const JOURNAL_ALONE = new RegExp(String.raw`^((?:${JOURNAL_WORD} ){0,6}${JOURNAL_WORD})${VOLUME}(?: ?[,:;(]|\d)`, 'u');
const QUOTED = /^["“‘](.{4,}?)[,.]?["”’](?!\p{L})/u;
const TITLE_END = new RegExp(
  String.raw`(?<!\b(?:\p{Lu}|vs|St|sp|spp|e\.g|i\.e))\.(?: |$)|(?<=[?!]) (?=\p{Lu})|[;,] c?${YEAR}\b| \(${YEAR}\)| \[|,? \(?(?:Available\b|https?:|www\.|doi\b)`,
  'u',
);

/**
 * What can be told of a citation that its publisher left untagged. `italics` are its passages in italics, which hold
 * a journal's name or a book's title. Where a title cannot be told from a journal's name, there is none.
 */
export function readPrintedCitation(text: string, italics: readonly string[]): Description {
  const people = readPrintedAuthors(text);
  const group = people.authors.length === 0 ? ORGANISATION.exec(text) : null;
  const named = group ? text.slice(group[0].length) : people.rest;
  const dated = LEADING_YEAR.exec(named);
  const rest = named.slice(dated?.[0].length);
  const year = dated?.[1] ?? dated?.[2] ?? LATER_YEARS.map((pattern) => pattern.exec(rest)?.[1]).find(Boolean);
  return {
    authors: group ? [{ given: '', family: (group[1] ?? group[2]).trim() }] : people.authors,
    year: findYear(year ?? ''),
    ...titleAndVenue(rest, italics),
  };
}

/** The title that a text starts with. */
export function leadingTitle(text: string): string | undefined {
  const title = QUOTED.exec(text)?.[1] ?? text.slice(0, TITLE_END.exec(text)?.index);
  return /\p{L}{2}/u.test(title) && !/^(?:https?:|www\.|doi\b|Available\b|In:|in press)/i.test(title)
    ? clip(title.replace(/[.,;: ]$/, ''), CAPS.titleLength)
    : undefined;
}

function titleAndVenue(text: string, italics: readonly string[]): Pick<Description, 'title' | 'venue'> {
  const journal = italics.find((italic) => {
    const at = text.lastIndexOf(italic);
    return at >= 0 && AFTER_JOURNAL.test(text.slice(at + italic.length));
  });
  const venue = journal ?? JOURNAL_ALONE.exec(text)?.[1];
  const before = venue === undefined ? text : text.slice(0, text.lastIndexOf(venue));
  const book = italics.find((italic) => before.startsWith(italic) && /^[., ]*\(/.test(before.slice(italic.length)));
  return { title: leadingTitle(book ?? before.trimEnd()), venue: venue && clip(venue, CAPS.titleLength) };
}
