import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parsePaper } from '../../src/read/parse-paper.js';
import { cite, tei } from '../fixtures/tei.js';
import { linkAll } from '../link/linking.js';
import { lastCited, parse } from './documents.js';

// One fictional paper in three formats.
const TITLE = 'Über rivers and their gauges';
const TITLES = ['Étude of deltas', 'Sorting tidal records', 'Queues at the dock'];
const name = '<name><surname>Roy</surname><given-names>José</given-names></name>';
const reference = (kind: string, index: number) =>
  `<ref id="b${index}"><label>${index + 1}</label><${kind} publication-type="journal"><person-group>${name}</person-group>
  <article-title>${TITLES[index]}</article-title> <source>Waters</source> <year>2001</year></${kind}></ref>`;
const xref = (rid: string, text: string) => `<xref ref-type="bibr" rid="${rid}">${text}</xref>`;

const jats = (sentence = `We extend ${xref('b1', '[2]')}.`, after = '') => `<?xml version="1.0" encoding="UTF-8"?>
<article><front><article-meta><title-group><article-title>${TITLE}</article-title></title-group>
<contrib-group><contrib contrib-type="author">${name}</contrib></contrib-group><pub-date><year>2020</year></pub-date>
</article-meta></front><body><sec><title>Method</title><p>${sentence}</p></sec></body>
<back><ref-list>${['element-citation', 'mixed-citation', 'nlm-citation'].map(reference).join('')}</ref-list></back>${after}</article>`;

const authors = [{ first: 'José', middle: [], last: 'Roy' }];
const s2orc = (text = 'We extend [2].', start = 10) =>
  JSON.stringify({
    title: TITLE,
    authors,
    year: 2020,
    pdf_parse: {
      body_text: [{ section: 'Method', text, cite_spans: [{ start, end: start + 3, ref_id: 'b1' }] }],
      bib_entries: Object.fromEntries(
        TITLES.map((title, index) => [`b${index}`, { title, authors, year: 2001, venue: 'Waters' }]),
      ),
    },
  });

const TEI = tei({
  title: TITLE,
  authors: ['José Roy'],
  year: 2020,
  body: `<div><head>Method</head><p>We extend ${cite(1)}.</p></div>`,
  entries: TITLES.map((title) => ({ title, authors: ['José Roy'], year: 2001, venue: 'Waters' })),
});

describe('a paper in another format', () => {
  const doctype = '<!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "absent.dtd"><article>';
  it.each<[string, string | Buffer]>([
    ['JATS', jats()],
    ['JATS with a DOCTYPE and named entities', jats().replace('<article>', doctype).replaceAll('é', '&eacute;')],
    ['JATS in Latin-1', Buffer.from(jats().replace('UTF-8', 'ISO-8859-1'), 'latin1')],
    ['JATS in a set of one', jats().replace(/<article>.*/s, '<pmc-articleset>$&</pmc-articleset>')],
    [
      'JATS with a review',
      jats(
        undefined,
        `<sub-article><body><p>See ${xref('b0', '1')}.</p></body><back><ref-list>${reference('mixed-citation', 0)}</ref-list></back></sub-article>`,
      ),
    ],
    ['gzipped JATS', gzipSync(jats())],
    ['S2ORC', s2orc()],
    ['S2ORC in UTF-16', Buffer.from(`\ufeff${s2orc()}`, 'utf16le')],
    ['gzipped S2ORC', gzipSync(s2orc())],
  ])('reads as its TEI does: %s', (_, saved) => {
    expect(parsePaper(Buffer.from(saved))).toMatchObject(parse(TEI));
  });

  it('is one paper with its other forms', () => {
    expect(new Set(linkAll(TEI, jats(), s2orc()).map(({ paper }) => paper.id)).size).toBe(1);
  });

  it('is one paper with its other form when no entry has a title', () => {
    const entries = Array.from({ length: 9 }, (_, index) => ({ authors: ['José Roy'], year: 2000 + index }));
    const form = (title: string) => tei({ title, doi: '10.1000/fictional', authors: ['José Roy'], entries });
    const [first, second] = linkAll(form(TITLE), form(`Water Letters ${TITLE}`));
    expect(second.paper.id).toBe(first.paper.id);
  });

  it('reads an apostrophe that GROBID escaped twice', () => {
    expect(parse(tei({ authors: ['Ann O&apos;Weir'], entries: [] })).header.authors[0].family).toBe("O'Weir");
  });

  it.each([
    [xref('b0 b2', '1,3'), [0, 2]],
    [`[${xref('b0', '1')}–${xref('b2', '3')}]`, [0, 1, 2]],
    [xref('b0', '1-3'), [0, 1, 2]],
    ['<xref ref-type="fig" rid="f1">2</xref>', []],
  ])('cites by the JATS marker %s', (marker, entries) => {
    expect(lastCited(parse(jats(`As in ${marker}.`)))).toEqual(entries);
  });

  it("counts S2ORC's offsets in code points", () => {
    const { sentences, mentions } = parse(s2orc('𝑥 extends [2].'));
    expect(sentences[0].text.slice(mentions[0].start, mentions[0].end)).toBe('[2]');
  });

  it.each([
    [jats().slice(0, -30), /cut short/],
    ['<pmc-articleset><error>No such id</error></pmc-articleset>', /No such id/],
    ['<pmc-articleset><article/><article/></pmc-articleset>', /2 articles/],
    [s2orc().slice(0, -30), /JSON/],
    [`${s2orc()}\n${s2orc()}`, /JSON Lines/],
    ['{"paper_id": "1", "title": "Rivers"}', /metadata only/],
    [s2orc('Short', 90), /cite_spans/],
  ])('is refused with its cause (%#)', (saved, cause) => {
    expect(() => parse(saved)).toThrow(cause);
  });
});
