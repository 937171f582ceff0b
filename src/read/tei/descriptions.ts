import { known } from '../description.js';
import type { DraftEntry } from '../draft.js';
import { findArxiv, findDoi, readArxiv } from '../identifiers.js';
import { CAPS } from '../limits.js';
import type { Description } from '../paper.js';
import { clip } from '../text.js';
import { childOf, childrenOf, type Element, textOf } from '../xml.js';
import { correctYear, findYear, findYearSuffix } from '../years.js';
import { readAuthors } from './authors.js';

export function readHeader(fileDesc: Element | undefined): Description {
  const item = childOf(childOf(fileDesc, 'sourceDesc'), 'biblStruct');
  const statement = childOf(fileDesc, 'titleStmt');
  const { analytic, monogr, date } = partsOf(item);
  const authors = readAuthors(analytic);
  const { doi, arxiv } = readIdentifiers([item, analytic, monogr]);
  const year = yearOf(childOf(childOf(fileDesc, 'publicationStmt'), 'date')) ?? yearOf(date);
  return known({
    title: titleIn(statement) ?? titleIn(analytic),
    authors: authors.length > 0 ? authors : readAuthors(statement),
    year: correctYear(year, arxiv),
    venue: titleIn(monogr),
    doi,
    arxiv,
  });
}

export function readEntry(item: Element): DraftEntry {
  const { analytic, monogr, date } = partsOf(item);
  const ownTitle = titleIn(analytic);
  const monograph = titleIn(monogr, (level) => level !== 'j' && level !== 's');
  const journal = titleIn(monogr, (level) => level === 'j');
  const authors = readAuthors(analytic);
  const note = childrenOf(item, 'note').find(({ attributes }) => attributes.type === 'raw_reference');
  const raw = textOf(item.name === 'bibl' ? item : note, CAPS.rawLength) || undefined;
  const identifiers = readIdentifiers([item, analytic, monogr]);
  const arxiv = identifiers.arxiv ?? findArxiv(journal ?? '');
  const year = correctYear(yearOf(date), arxiv);
  const dated = `${textOf(date, CAPS.nameLength)} ${raw ?? ''}`;
  return {
    id: item.attributes['xml:id'],
    label: item.attributes.n ?? (textOf(childOf(item, 'label')) || /^\[(\d{1,4})\]/.exec(raw ?? '')?.[1]),
    yearSuffix: findYearSuffix(dated),
    fields: known({
      title: ownTitle ?? monograph,
      authors: authors.length > 0 ? authors : readAuthors(monogr),
      year,
      venue: ownTitle ? (monograph ?? journal) : journal,
      doi: identifiers.doi,
      arxiv,
      analytic: childOf(analytic, 'title') !== undefined,
      raw,
    }),
  };
}

function partsOf(item: Element | undefined) {
  const monogr = childOf(item, 'monogr');
  const dates = childrenOf(childOf(monogr, 'imprint'), 'date');
  const date = dates.find(({ attributes }) => attributes.type === 'published') ?? dates.at(0);
  return { analytic: childOf(item, 'analytic'), monogr, date };
}

function titleIn(parent: Element | undefined, hasLevel = (_level?: string) => true): string | undefined {
  for (const title of childrenOf(parent, 'title')) {
    const text = hasLevel(title.attributes.level) && textOf(title, CAPS.titleLength);
    if (text) return text;
  }
  return undefined;
}

function yearOf(date: Element | undefined): number | undefined {
  return date && (findYear(date.attributes.when ?? '') ?? findYear(textOf(date)));
}

/** A typed `idno` wins over an identifier found in a link or a note. */
function readIdentifiers(parents: readonly (Element | undefined)[]): Pick<Description, 'doi' | 'arxiv'> {
  const typed: { doi?: string; arxiv?: string } = {};
  const loose: { doi?: string; arxiv?: string } = {};
  for (const parent of parents) {
    for (const child of parent?.children ?? []) {
      if (typeof child === 'string' || (child.name !== 'idno' && child.name !== 'ptr' && child.name !== 'note'))
        continue;
      const text = clip(child.attributes.target ?? textOf(child), CAPS.rawLength);
      const type = child.attributes.type?.toLowerCase();
      if (type === 'doi') typed.doi ??= findDoi(text);
      else if (type === 'arxiv') typed.arxiv ??= readArxiv(text);
      else if (child.name !== 'note' && text.includes('10.')) loose.doi ??= findDoi(text);
      loose.arxiv ??= findArxiv(text);
    }
  }
  return { doi: typed.doi ?? loose.doi, arxiv: typed.arxiv ?? loose.arxiv };
}
