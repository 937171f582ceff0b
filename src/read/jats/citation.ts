import { known } from '../description.js';
import type { DraftEntry } from '../draft.js';
import { findArxiv, findDoi, readArxiv } from '../identifiers.js';
import { CAPS } from '../limits.js';
import type { Author, Description } from '../paper.js';
import { clip } from '../text.js';
import { childOf, childrenOf, descendantsOf, type Element } from '../xml.js';
import { correctYear, findYear, findYearSuffix } from '../years.js';
import { groupIn, peopleIn } from './names.js';
import { plainText } from './plain-text.js';
import { leadingTitle, readPrintedCitation } from './printed-citation.js';

const OWN_TITLES = ['article-title', 'chapter-title', 'part-title', 'data-title', 'trans-title'];
const MOST_ITALICS = 20;

/** One cited work. `printed` is the element with its punctuation, if any, and may be `tagged` itself. */
export function readCitation(tagged: Element, printed: Element | undefined): Pick<DraftEntry, 'yearSuffix' | 'fields'> {
  const field = (name: string) => plainText(childOf(tagged, name), CAPS.titleLength) || undefined;
  const raw = plainText(printed, CAPS.rawLength) || undefined;
  const ownTitle = OWN_TITLES.map(field).find(Boolean);
  const source = field('source');
  const monograph = ownTitle || isSerial(tagged) ? undefined : source;
  const authors = authorsOf(tagged);
  const date = field('year') ?? plainText(childOf(childOf(tagged, 'date') ?? childOf(tagged, 'string-date'), 'year'));
  const complete = (ownTitle ?? monograph) && authors.length > 0 && date;
  const guess = complete ? undefined : readUntagged(tagged, printed, raw);
  const guessedTitle = source && guess?.title && isPartOf(guess.title, source) ? undefined : guess?.title;
  const { doi, arxiv } = readIdentifiers(tagged, raw ?? plainText(tagged, CAPS.rawLength));
  return {
    yearSuffix: findYearSuffix(date || (raw ?? '')),
    fields: known({
      title: ownTitle ?? monograph ?? guessedTitle,
      authors: authors.length > 0 ? authors : (guess?.authors ?? []),
      year: correctYear(findYear(date) ?? guess?.year, arxiv),
      venue: monograph ? undefined : (source ?? field('conf-name') ?? guess?.venue),
      doi,
      arxiv,
      analytic: ownTitle !== undefined,
      raw,
    }),
  };
}

/** Whether `source` names a journal or proceedings, and not the cited work. The stated type is often `other`. */
function isSerial(citation: Element): boolean {
  const type = citation.attributes['publication-type'] ?? citation.attributes['citation-type'] ?? '';
  const has = (name: string) => childOf(citation, name) !== undefined;
  if (/^(?:book|thesis|report)/.test(type) || (has('publisher-name') && !has('volume'))) return false;
  return /journal|periodical|magazine|news|preprint|conf/.test(type) || ['volume', 'issue', 'fpage'].some(has);
}

function isPartOf(title: string, source: string): boolean {
  return source.startsWith(title) || title.startsWith(source);
}

/** Editors and the like stand in only where there are no authors, and an organisation where there are no people. */
function authorsOf(citation: Element): Author[] {
  const groups = childrenOf(citation, 'person-group');
  const own = groups.filter(({ attributes }) => /^(?:all)?authors?$/.test(attributes['person-group-type'] ?? 'author'));
  for (const parents of [[citation, ...own], groups]) {
    const people = parents.flatMap(peopleIn);
    const authors = people.length > 0 ? people : parents.flatMap(groupIn);
    if (authors.length > 0) return authors.slice(0, CAPS.authors);
  }
  return [];
}

function readUntagged(tagged: Element, printed: Element | undefined, raw: string | undefined): Description {
  if (raw) {
    const italics = descendantsOf(printed, 'italic').slice(0, MOST_ITALICS);
    return readPrintedCitation(raw, italics.map((italic) => plainText(italic, CAPS.rawLength)).filter(Boolean));
  }
  const comment = childOf(tagged, 'source') ? '' : plainText(childOf(tagged, 'comment'), CAPS.rawLength);
  return { authors: [], title: leadingTitle(comment) };
}

/** A typed `pub-id` wins over an identifier found in a link or in the text. */
function readIdentifiers(citation: Element, text: string): Pick<Description, 'doi' | 'arxiv'> {
  const ids = [...descendantsOf(citation, 'pub-id'), ...childrenOf(citation, 'object-id')];
  const typed = (type: string) => {
    const id = ids.find(({ attributes }) => attributes['pub-id-type']?.toLowerCase() === type);
    return plainText(id, CAPS.rawLength);
  };
  const links = descendantsOf(citation, 'ext-link').flatMap(({ attributes }) =>
    Object.keys(attributes).flatMap((name) => (name.endsWith('href') ? (attributes[name] ?? []) : [])),
  );
  const loose = `${clip(links.join(' '), CAPS.rawLength)} ${text}`;
  return {
    doi: findDoi(typed('doi')) ?? findDoi(/10\.\d{4,9}(?:\/|%2f)\S+/i.exec(loose)?.[0] ?? ''),
    arxiv: readArxiv(typed('arxiv')) ?? findArxiv(`${typed('doi')} ${loose}`),
  };
}
