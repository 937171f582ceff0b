import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cite } from '../fixtures/tei.js';
import { marker, withParagraph } from './documents.js';

it.each([
  [['One holds.', 'Does two?', 'It is 3.5 times "better."', 'Yes!']],
  [['Ames et al. Showed it, e.g. Rivers in Fig. 3 and Eq. (2), cf. No. 4.', 'Next.']],
  [['It is due to J. R. Ames in the U.S. Navy.', 'We use set A.', 'The rest follows.']],
  [[`See ${marker('(Ames. Rivers. 2001)', 0)} here.`, 'Next.']],
  [[`It works. ${cite(0)}`, 'Next.']],
  [[`It works. ${marker('1,', 0)} ${marker('2', 1)}`, 'Next.']],
  [[`It works. ${cite(0)}.`, `It is known. ${cite(1)}`]],
  [['It works.', `${cite(0)} shows why.`]],
  [['It works.', `${marker('Ames (2001)', 0)} shows why.`, `${marker('de Roy (2002)', 1)} agrees.`]],
])('splits %j', (sentences) => {
  const expected = sentences.map((sentence) => sentence.replace(/<[^>]+>/g, ''));
  expect(withParagraph(sentences.join(' ')).sentences.map(({ text }) => text)).toEqual(expected);
});

it('splits at CJK full stops', () => {
  const { sentences } = withParagraph(`河流很长${cite(0)}。模型有效。${cite(1)}为什么？不知道`);
  expect(sentences.map(({ text }) => text)).toEqual(['河流很长[1]。', '模型有效。[2]', '为什么？', '不知道']);
});

it('loses no text and no marker, whatever the punctuation', () => {
  const piece = fc.constantFrom(' ', '.', '. ', '。', '?', ')', '"', 'A', 'word', 'al', '𝒳', 'x'.repeat(900), cite(0));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const { sentences, mentions } = withParagraph(pieces.join(''), [{}]);
      const bare = (text: string) => text.replace(/<[^>]+>| /g, '');
      expect(bare(sentences.map(({ text }) => text).join(''))).toBe(bare(pieces.join('')));
      for (const { text } of sentences) expect(text).toMatch(/^\S(.*\S)?$/);
      const printed = mentions.map(({ sentence, start, end }) => sentences[sentence].text.slice(start, end)).join('');
      expect(printed.split('[1]').length - 1).toBe(pieces.filter((text) => text === cite(0)).length);
    }),
    { numRuns: 1000 },
  );
});
