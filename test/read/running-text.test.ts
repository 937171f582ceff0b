import { expect, it } from 'vitest';
import { cite, tei } from '../fixtures/tei.js';
import { parse, withParagraph, works } from './documents.js';

it('counts markers everywhere, with their place and section', () => {
  const body = `<div><head n="2.1.">After ${cite(1)}</head><p>Text<note place="foot">Aside ${cite(3)}.</note> goes on ${cite(2)}.</p></div>
    <figure><head>Figure 1</head><label>1</label><figDesc>From ${cite(4)}.</figDesc></figure>
    <figure type="table"><table><row><cell>${cite(5)}</cell></row></table></figure>`;
  const { mentions, sentences, sections } = parse(
    tei({ abstract: 'HERE', body, entries: works(8) })
      .replace('HERE', `We follow ${cite(0)}.`)
      .replace('<back>', `<back><div type="annex"><div><head>Proofs</head><p>By ${cite(6)}.</p></div></div>`),
  );
  const found = mentions.map(({ entry, sentence }) => {
    const { place, section, text } = sentences[sentence];
    return [entry, place, sections[section].heading, text];
  });
  expect(found).toEqual([
    [0, 'abstract', 'Abstract', 'We follow [1].'],
    [1, 'body', 'After [2]', 'After [2]'],
    [2, 'body', 'After [2]', 'Text goes on [3].'],
    [3, 'footnote', 'After [2]', 'Aside [4].'],
    [4, 'caption', '', 'From [5].'],
    [5, 'table', '', '[6]'],
    [6, 'appendix', 'Proofs', 'By [7].'],
  ]);
  expect(sections[1].number).toBe('2.1');
});

it('makes a row one sentence, and keeps the brackets of its cells apart', () => {
  const row = `<row><cell>Net. One</cell><cell>${cite(0)}</cell><cell>${cite(1)}</cell><cell/><cell>.84</cell></row>`;
  const { sentences, mentions } = parse(
    tei({ body: `<figure><table>${row}${row}</table></figure>`, entries: works(2) }),
  );
  expect(sentences.map(({ text, paragraph }) => [text, paragraph])).toEqual([
    ['Net. One [1] [2] .84', 0],
    ['Net. One [1] [2] .84', 0],
  ]);
  expect(mentions.map(({ bracketSize }) => bracketSize)).toEqual([1, 1, 1, 1]);
});

it('leaves formulas out, and keeps styled text in', () => {
  const { sentences } = withParagraph('Let<formula>x = y<label>(1)</label></formula>hold for H<hi>2</hi>O.');
  expect(sentences.map(({ text }) => text)).toEqual(['Let hold for H2O.']);
});

it('numbers paragraphs', () => {
  expect(withParagraph('One. Two.</p><p>Three.').sentences.map(({ paragraph }) => paragraph)).toEqual([0, 0, 1]);
});
