import { known, splitName } from '../description.js';
import type { DraftEntry } from '../draft.js';
import { findArxiv, findDoi, readArxiv } from '../identifiers.js';
import type { Field } from '../json.js';
import { CAPS } from '../limits.js';
import type { Author, Description } from '../paper.js';
import { clip } from '../text.js';
import { correctYear, findYear, findYearSuffix } from '../years.js';

export function readHeader(metadata: Field): Description {
  const ids = metadata.get('identifiers');
  const arxiv = readArxiv(firstOf(metadata, 'arxiv_id') || firstOf(ids, 'arxiv'));
  return known({
    title: metadata.get('title').text(CAPS.titleLength) || undefined,
    authors: readAuthors(metadata),
    year: correctYear(findYear(metadata.get('year').string()), arxiv),
    venue: metadata.get('venue').text(CAPS.titleLength) || metadata.get('journal').text(CAPS.titleLength) || undefined,
    doi: findDoi(firstOf(metadata, 'doi') || firstOf(ids, 'doi')),
    arxiv,
  });
}

export function readEntry(id: string | undefined, item: Field): DraftEntry {
  const [named, venue] = ['title', 'venue'].map((name) => item.get(name).text(CAPS.titleLength) || undefined);
  // Where GROBID found a journal and no title, S2ORC gives the journal's name as the title, and no venue.
  const title = !venue && item.get('volume').text(CAPS.nameLength) ? undefined : named;
  const raw = item.get('raw_text').text(CAPS.rawLength) || undefined;
  const ids = item.get('other_ids');
  const arxiv = readArxiv(firstOf(ids, 'arxiv')) ?? findArxiv(`${venue} ${raw}`);
  return {
    id,
    yearSuffix: findYearSuffix(raw ?? ''),
    fields: known({
      title,
      authors: readAuthors(item),
      year: correctYear(findYear(item.get('year').string()), arxiv),
      venue: title ? venue : (venue ?? named),
      doi: findDoi(firstOf(ids, 'doi')),
      arxiv,
      analytic: title !== undefined,
      raw,
    }),
  };
}

/** Releases differ in the case of these names, and in whether an identifier comes in a list. */
function firstOf(ids: Field, kind: string): string {
  const field = ids.get(ids.names().find((name) => name.toLowerCase() === kind) ?? kind);
  return (Array.isArray(field.value) ? field.items().at(0) : field)?.text(CAPS.rawLength) ?? '';
}

function readAuthors(work: Field): Author[] {
  const authors = work.get('authors').items().slice(0, CAPS.authors);
  return authors.flatMap((author) => readAuthor(author) ?? []);
}

function readAuthor(author: Field): Author | undefined {
  if (typeof author.value === 'string') return splitName(author.text(CAPS.nameLength));
  const forenames = [author.get('first'), ...author.get('middle').items()].map((name) => name.text(CAPS.nameLength));
  const given = clip(forenames.filter(Boolean).join(' '), CAPS.nameLength);
  const family = author.get('last').text(CAPS.nameLength);
  const name = family ? { given, family } : splitName(given);
  const affiliation = author.get('affiliation');
  const institution = ['institution', 'laboratory']
    .map((kind) => affiliation.get(kind).text(CAPS.nameLength))
    .find(Boolean);
  return name && institution ? { ...name, institutions: [institution] } : name;
}
