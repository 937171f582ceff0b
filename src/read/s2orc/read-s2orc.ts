import { HeadwaterError } from '../../errors.js';
import type { Draft } from '../draft.js';
import { unsupported } from '../formats.js';
import type { Field } from '../json.js';
import { CAPS, enforce } from '../limits.js';
import { element } from '../tei/build.js';
import { readText } from '../tei/running-text.js';
import type { Element } from '../xml.js';
import { findYear } from '../years.js';
import { readEntry, readHeader } from './descriptions.js';
import { toDivisions, toParagraph } from './paragraphs.js';

/** Where the text lies when it is not at the top. LaTeX comes last, since its entries often have no titles. */
const PARSES = ['pdf_parse', 'grobid_parse', 'jats_parse', 'latex_parse'];
const FLOATS = new Map([
  ['figure', 'figure'],
  ['table', 'figure'],
  ['footnote', 'note'],
]);

/** Reads the releases of 2019 and 2020, and what the s2orc-doc2json converter has written since. */
export function readS2orc(record: Field): Draft {
  const parse = parseIn(record);
  const metadata = record.get('metadata').present ? record.get('metadata') : record;
  const bibliography = parse.get('bib_entries');
  const ids = bibliography.names();
  enforce('entries', ids.length);
  const body = element('body', [...toDivisions(parse.get('body_text')), ...floatsOf(parse.get('ref_entries'))]);
  const back = element('back', toDivisions(parse.get('back_matter')));
  return {
    header: readHeader(metadata),
    convertedIn: findYear(record.get('header').get('date_generated').string()),
    entries: inOrder(ids).map((id) => readEntry(nameOf(id), bibliography.get(id))),
    ...readText(abstractOf([parse, metadata]), element('text', [body, back])),
  };
}

function parseIn(record: Field): Field {
  const parses = [...PARSES.map((name) => record.get(name)), record].filter(
    (parse) => parse.get('body_text').present || parse.get('bib_entries').present,
  );
  const parse = parses.find((one) => one.get('body_text').items().length > 0) ?? parses.at(0);
  if (parse) return parse;
  if (record.get('paper_id').present) {
    throw new HeadwaterError(
      'EMPTY',
      "This S2ORC record has metadata only. Pass the paper's parse, with its body_text.",
    );
  }
  if (record.get('corpusid').present) {
    throw unsupported(
      "a record of Semantic Scholar's datasets API",
      'Only S2ORC JSON with body_text and bib_entries is read.',
    );
  }
  throw unsupported('JSON with no body_text or bib_entries, so not an S2ORC paper');
}

/** A parse has it in paragraphs, and metadata as one text. */
function abstractOf(holders: readonly Field[]): Element | undefined {
  for (const holder of holders) {
    const abstract = holder.get('abstract');
    const paragraphs = typeof abstract.value === 'string' ? [abstract.string()] : abstract.items().map(toParagraph);
    if (paragraphs.some(Boolean)) return element('abstract', paragraphs);
  }
  return undefined;
}

function floatsOf(floats: Field): Element[] {
  return inOrder(floats.names()).flatMap((id) => {
    const float = floats.get(id);
    const name = FLOATS.get(float.get('type').string() || float.get('type_str').string());
    return name ? element(name, [toParagraph(float)]) : [];
  });
}

/** `BIBREF2` before `BIBREF10`, however the file's writer ordered its keys. */
function inOrder(ids: readonly string[]): string[] {
  const sortable = ids.map((id) => ({ id, key: id.replace(/\d+/, (digits) => digits.padStart(9, '0')) }));
  return sortable.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ id }) => id);
}

/** An id that could not be shown or stored is dropped, and its entry is named by position. */
function nameOf(id: string): string | undefined {
  return id.length > CAPS.nameLength || /[\p{Cc}\p{Cs}]/u.test(id) ? undefined : id;
}
