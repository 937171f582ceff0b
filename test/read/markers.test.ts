import { describe, expect, it } from 'vitest';
import { cite } from '../fixtures/tei.js';
import { lastCited, marker, withBibliography, withParagraph } from './documents.js';

describe('targeted markers', () => {
  it('trusts the target over the printed number', () => {
    expect(lastCited(withParagraph(`See ${marker('[3]', 7)}.`))).toEqual([7]);
  });

  it('counts only bibr as a citation', () => {
    const paper = withParagraph('See <ref type="figure" target="#b0">1</ref> and <ref target="#b1">[2]</ref>.');
    expect(paper).toMatchObject({ mentions: [], unlinkedMarkers: 0 });
  });

  it('gives one mention an entry a bracket', () => {
    const { mentions, sentences } = withParagraph(`See ${cite(0)}, ${cite(1)}, ${cite(0)} and also ${cite(0)}.`);
    expect(mentions.map((m) => [m.entry, m.bracketSize, sentences[0].text.slice(m.start, m.end)])).toEqual([
      [0, 2, '[1], [2], [1]'],
      [1, 2, '[1], [2], [1]'],
      [0, 1, '[1]'],
    ]);
  });

  it('reads several targets, and a marker with no text', () => {
    expect(lastCited(withParagraph('See <ref type="bibr" target="#b4 #b2"/>.'))).toEqual([4, 2]);
    expect(lastCited(withParagraph(`It works.${marker('', 1)}`))).toEqual([1]);
  });
});

describe('ranges', () => {
  it.each([
    ['two markers around a dash', `${cite(2)}–${cite(6)}`],
    ['a dash that ends a marker', marker('[3-', 2) + marker('7]', 6)],
    ['a dash that starts a marker', marker('[3', 2) + marker('-7]', 6)],
    ['one targeted marker', marker('[3–7]', 2)],
    ['one untargeted marker', marker('[3]-[7]')],
    ['markers already expanded', [2, 3, 4, 5, 6].map(cite).join('')],
    ['markers expanded beside the range', marker('[3-7]', 2) + cite(3) + cite(6)],
    ['numbers that are not positions', `${marker('[13]', 2)}-${marker('[17]', 6)}`],
    ['a bibliography that lost an entry', `${marker('[3]', 2)}-${marker('[8]', 6)}`],
  ])('expands %s', (_, range) => {
    const paper = withParagraph(`See ${range}.`);
    expect(lastCited(paper)).toEqual([2, 3, 4, 5, 6]);
    expect(paper.mentions[0].bracketSize).toBe(5);
  });

  it('keeps only the ends of a range that is too wide or runs backwards', () => {
    expect(lastCited(withParagraph(`See ${cite(0)}-${cite(59)}.`))).toEqual([0, 59]);
    expect(lastCited(withParagraph(`See ${cite(9)}-${cite(2)}.`))).toEqual([9, 2]);
  });
});

describe('untargeted numbers', () => {
  const known = `See ${marker('[5]', 4)} and ${marker('[11]', 8)} and ${marker('[46]', 43)}.`;

  it.each([
    ['[11]', [8]],
    ['[2]', []],
    ['[11, 27, 42-45]', [8, 24, 39, 40, 41, 42]],
    ['Roy and Sherman [27]', [24]],
    ['[27, pp. 12-14]', [24]],
    ['[8]', []],
    ['[900]', []],
  ])('links %s by the numbers of the targeted markers', (printed, entries) => {
    const paper = withParagraph(`${known} Also ${marker(printed)}.`);
    expect(lastCited(paper)).toEqual(entries);
    expect(paper.unlinkedMarkers).toBe(entries.length > 0 ? 0 : 1);
  });

  it.each(['(-6, 6)', '[0, 1]', '[-1, 1]', '[1.5, 2]', 'Section 4', '(4)', '4', '70-10-20.', '[MASK]', '[1, n]'])(
    'does not link %s',
    (junk) => {
      const paper = withParagraph(`See ${cite(9)}. It lies in ${marker(junk)} here.`);
      expect(lastCited(paper)).toEqual([]);
      expect(paper.unlinkedMarkers).toBe(1);
    },
  );

  it('does not link an interval split in two, or one in a paper that cites by name', () => {
    expect(lastCited(withParagraph(`In ${marker('[0,')}${marker('1]')}.`))).toEqual([]);
    expect(lastCited(withParagraph(`See ${marker('(Ames, 2001)', 0)}. In ${marker('[1, 2]')}.`))).toEqual([]);
  });

  it('does not link a number that stands for two entries', () => {
    const paper = withParagraph(`See ${marker('[2]', 1)} or ${marker('[2]', 5)}. Also ${marker('[2]')}.`);
    expect(lastCited(paper)).toEqual([]);
  });

  it('uses labels', () => {
    const paper = withBibliography('<biblStruct n="9"/><bibl>[4] Ames, Rivers.</bibl>', `<p>${marker('[4, 9]')}</p>`);
    expect(lastCited(paper)).toEqual([1, 0]);
  });

  it('takes a dangling target as none', () => {
    expect(lastCited(withParagraph(`See ${marker('[3]', 999)}.`))).toEqual([2]);
  });
});

describe('untargeted names', () => {
  const entries = [
    { authors: ['A Müller', 'B van Dorn'], year: 2017 },
    { authors: ['C Liu', 'D Ames', 'E Roy'], year: 2019 },
    { authors: ['F Liu', 'G Park', 'H Sato'], year: 2019 },
    { authors: ['C Liu', 'D Ames', 'E Roy'], year: 2020 },
    { authors: ['I Dorn'], year: 2017 },
    { authors: ['C Liu', 'D Ames', 'E Roy'], year: 2021 },
  ];

  it.each([
    [marker('(Muller &amp; van Dorn, 2017)'), [0]],
    [`(Müller and ${marker('van Dorn, 2017)')}`, [0]],
    [`Liu et al. ${marker('(2020)')}`, [3]],
    [marker('(Liu et al., 2020;') + marker('2021)'), [3, 5]],
    [marker('(Dorn 2017; Liu et al. 2020)'), [4, 3]],
    [marker('Liu, Park, and Sato (2019)'), [2]],
    [marker('(Liu et al., 2019)'), []],
    [marker('(Liu et al., 2018)'), []],
    [marker('(Ames and Dorn, 2017)'), []],
    [marker('2017-2019'), []],
  ])('links %s only where one entry fits', (printed, cited) => {
    expect(lastCited(withParagraph(`However, ${printed} agree.`, entries))).toEqual(cited);
  });

  it('tells namesakes apart by the letter after the year', () => {
    const item = (date: string) =>
      `<biblStruct><monogr><author>C Liu</author><imprint><date when="2019">${date}</date></imprint></monogr></biblStruct>`;
    expect(lastCited(withBibliography(item('2019a') + item('2019b'), `<p>${marker('(Liu, 2019b)')}</p>`))).toEqual([1]);
  });
});
