import { escapeUTF8 } from 'entities';
import type { Author, Description, Entry, Mention, Paper, Sentence } from '../read/paper.js';

const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const escaped = (text: string): string => escapeUTF8(text.replace(NOT_IN_XML, ' '));

/** Nothing, where the text is unknown. */
const element = (opening: string, text: string | undefined): string =>
  text ? `<${opening}>${escaped(text)}</${opening.split(' ')[0]}>` : '';

function author({ given, family, institutions = [] }: Author): string {
  const places = institutions.map(
    (name) => `<affiliation>${element('orgName type="institution"', name)}</affiliation>`,
  );
  const name = element('forename', given) + element('surname', family);
  return `<author><persName>${name}</persName>${places.join('')}</author>`;
}

function description({ title, authors, year, venue, doi, arxiv }: Description, analytic: boolean): string {
  const people = authors.map(author).join('');
  const article = analytic ? `<analytic><title level="a">${escaped(title ?? '')}</title>${people}</analytic>` : '';
  const book = analytic ? '' : element('title level="m"', title) + people;
  const date = year === undefined ? '' : `<imprint><date type="published" when="${year}"/></imprint>`;
  const ids = element('idno type="DOI"', doi) + element('idno type="arXiv"', arxiv);
  return `${article}<monogr>${book}${element('title level="j"', venue)}${date}</monogr>${ids}`;
}

/** Entries are named by position, since a `ref` from another format need not be an XML name. */
function entry(item: Entry, index: number): string {
  const raw = element('note type="raw_reference"', item.raw);
  return `<biblStruct xml:id="b${index}">${description(item, item.analytic)}${raw}</biblStruct>`;
}

/** One marker a bracket. In a table, a line break keeps the markers of neighbouring cells apart. */
function withMarkers({ text, place }: Sentence, mentions: readonly Mention[]): string {
  let written = '';
  let at = 0;
  for (const { start, end } of new Map(mentions.map((mention) => [mention.start, mention])).values()) {
    const targets = mentions.flatMap((mention) => (mention.start === start ? `#b${mention.entry}` : []));
    const between = escaped(text.slice(at, start));
    written += place === 'table' ? between.replace(' ', '<lb/>') : between;
    written += `<ref type="bibr" target="${targets.join(' ')}">${escaped(text.slice(start, end))}</ref>`;
    at = end;
  }
  return written + escaped(text.slice(at));
}

function paragraph({ place }: Sentence, sentences: readonly string[]): string {
  if (place === 'table')
    return `<figure><table>${sentences.map((row) => `<row>${row}</row>`).join('')}</table></figure>`;
  if (place === 'caption') return `<figure><figDesc>${sentences.join(' ')}</figDesc></figure>`;
  return place === 'footnote' ? `<note>${sentences.join(' ')}</note>` : `<p>${sentences.join(' ')}</p>`;
}

function divisions({ sections, sentences, mentions }: Paper): string[] {
  const cited = sentences.map((): Mention[] => []);
  for (const mention of mentions) cited[mention.sentence].push(mention);
  const contents = sections.map(() => ({ type: '', paragraphs: [] as string[] }));
  let run: string[] = [];
  for (const [index, sentence] of sentences.entries()) {
    run.push(withMarkers(sentence, cited[index]));
    const next = sentences[index + 1];
    if (next?.paragraph === sentence.paragraph && next.place === sentence.place) continue;
    const content = contents[sentence.section];
    if (sentence.place === 'abstract' || sentence.place === 'appendix') content.type = ` type="${sentence.place}"`;
    content.paragraphs.push(paragraph(sentence, run));
    run = [];
  }
  return sections.map(({ heading, number }, index) => {
    const head = heading || number ? `<head n="${escaped(number ?? '')}">${escaped(heading)}</head>` : '';
    const { type, paragraphs } = contents[index];
    return `<div${type}>${type.includes('abstract') ? '' : head}${paragraphs.join('\n')}</div>`;
  });
}

/** A stored paper as TEI that reads back as the same entries, sentences and mentions. */
export function writeTei(paper: Paper): string {
  const header = { ...paper.header, year: paper.yearEstimated ? undefined : paper.header.year };
  return `<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><sourceDesc><biblStruct>${description(header, true)}</biblStruct></sourceDesc></fileDesc></teiHeader>
<text><body>
${divisions(paper).join('\n')}
</body><back><listBibl>
${paper.entries.map(entry).join('\n')}
</listBibl></back></text>
</TEI>
`;
}
