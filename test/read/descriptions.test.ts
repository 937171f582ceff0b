import { describe, expect, it } from 'vitest';
import { tei } from '../fixtures/tei.js';
import { parse, withBibliography, withParagraph, works } from './documents.js';

const entry = (content: string) => withBibliography(`<biblStruct>${content}</biblStruct>`).entries[0];
const monogr = (level: string) => `<monogr><title level="${level}">Outer</title></monogr>`;

describe('entries', () => {
  const own = '<analytic><title level="a">Inner</title></analytic>';
  const empty = '<analytic><title level="a"> </title></analytic>';

  it.each([
    [own + monogr('j'), { title: 'Inner', venue: 'Outer', analytic: true }],
    [own + monogr('m'), { title: 'Inner', venue: 'Outer', analytic: true }],
    [monogr('m'), { title: 'Outer', analytic: false }],
    [empty + monogr('m'), { title: 'Outer', analytic: true }],
    [empty + monogr('j'), { venue: 'Outer', analytic: true }],
    [monogr('s'), { analytic: false }],
    ['', { analytic: false }],
  ])('chooses the title and venue of %s', (content, expected) => {
    expect(entry(content)).toStrictEqual({ ref: 'b0', authors: [], ...expected });
  });

  it.each(['河流的预报', 'Прогноз паводков', 'Ροή ποταμών', '="a" <script>&'])('keeps the title %s', (title) => {
    expect(parse(tei({ entries: [{ title }] })).entries[0].title).toBe(title);
  });

  it('keeps entries that are never mentioned', () => {
    expect(withParagraph('No markers.', works(3)).entries).toHaveLength(3);
  });

  it('gives unique refs despite missing and repeated ids', () => {
    const { entries } = withBibliography('<biblStruct/><biblStruct xml:id="b0"/><biblStruct xml:id="b0"/>');
    expect(entries.map(({ ref }) => ref)).toEqual(['b0-2', 'b0', 'b2']);
  });

  it.each([
    ['https://doi.org/10.1000/ABC.', '10.1000/abc'],
    ['doi: 10.1000 / a%2Fb)', '10.1000/a/b'],
    ['10.1016/S0000-1(99)1–2', '10.1016/s0000-1(99)1-2'],
    ['10.1145/123. 456', '10.1145/123.456'],
    ['10.1145/nnnnnnn.nnnnnnn', undefined],
    ['10.1000/', undefined],
  ])('normalises the DOI %s', (printed, doi) => {
    expect(entry(`<idno type="DOI">${printed}</idno>`).doi).toBe(doi);
  });

  it.each([
    ['<idno type="arXiv">arXiv:1605.01397v2[cs.CV]</idno>', '1605.01397'],
    ['<idno type="arXiv">math.GT/0309136</idno>', 'math/0309136'],
    ['<monogr><idno>CoRR, abs/1605.01397</idno></monogr>', '1605.01397'],
    ['<note>arXiv preprint hep-ph/9901001</note>', 'hep-ph/9901001'],
    ['<monogr><ptr target="https://arxiv.org/pdf/1605.01397.pdf"/></monogr>', '1605.01397'],
    ['<idno type="DOI">10.48550/arXiv.1605.01397</idno>', '1605.01397'],
    ['<idno type="DOI">10.1109/TKDE.2010.12345</idno>', undefined],
  ])('finds the arXiv id in %s', (content, arxiv) => {
    expect(entry(content).arxiv).toBe(arxiv);
  });

  it('does not take an arXiv id for a year', () => {
    expect(parse(tei({ entries: [{ arxiv: '1906.01234', year: 1906 }] })).entries[0].year).toBe(2019);
  });
});

describe('the header', () => {
  const dated = (...years: number[]) => years.map((year) => ({ year }));

  it('reads what is stated', () => {
    const affiliation =
      '<affiliation><orgName type="department">Maths</orgName><orgName type="institution">Aldermere</orgName></affiliation>';
    const xml = tei({ title: 'Rivers', authors: ['Ann B Ames'], year: 2020, doi: '10.1000/X', entries: dated(2021) });
    const paper = parse(xml.replace('</author>', `${affiliation}</author><author>${affiliation}</author>`));
    expect(paper.yearEstimated).toBe(false);
    expect(paper.header).toStrictEqual({
      title: 'Rivers',
      authors: [{ given: 'Ann B', family: 'Ames', institutions: ['Aldermere'] }],
      year: 2020,
      doi: '10.1000/x',
    });
  });

  it.each([
    [{ arxiv: '1706.03762', entries: dated(2010) }, 2017],
    [{ entries: dated(2001, 2015) }, 2015],
    [{ entries: dated(2009, 2010, 2010, 2011, 2012, 2048) }, 2012],
  ])('estimates a missing year', (paper, year) => {
    expect(parse(tei(paper))).toMatchObject({ header: { year }, yearEstimated: true });
  });

  it('ignores references dated after the conversion', () => {
    const converted = '<encodingDesc><appInfo><application when="2020-05-01"/></appInfo></encodingDesc>';
    expect(parse(tei({ entries: dated(2018, 2031) }).replace('</fileDesc>', `$&${converted}`)).header.year).toBe(2018);
  });

  it('reads a paper with no header, text or bibliography', () => {
    expect(parse('<TEI/>')).toStrictEqual({
      header: { authors: [] },
      yearEstimated: false,
      entries: [],
      sections: [],
      sentences: [],
      mentions: [],
      unlinkedMarkers: 0,
    });
  });
});
