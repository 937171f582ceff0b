import { expect, it } from 'vitest';
import { CAPS, LIMITS } from '../../src/read/limits.js';
import { cite, tei } from '../fixtures/tei.js';
import { marker, parse, withBibliography, withParagraph, works } from './documents.js';

it.each([
  ['bytes', () => parse(' '.repeat(LIMITS.bytes + 1))],
  ['nesting', () => withParagraph('<hi>'.repeat(LIMITS.depth))],
  ['elements', () => withParagraph('<lb/>'.repeat(LIMITS.elements))],
  ['entries', () => withBibliography('<biblStruct/>'.repeat(LIMITS.entries + 1))],
  ['sections', () => withBibliography('', '<div><head>A</head></div>'.repeat(LIMITS.sections + 1))],
  ['sentences', () => withParagraph('Yes. '.repeat(LIMITS.sentences + 1))],
  ['markers', () => withParagraph(marker('x').repeat(LIMITS.markers + 1))],
  ['mentions', () => withParagraph(`See ${marker('[1-50]')}. `.repeat(LIMITS.mentions / 50 + 1))],
])('refuses too many: %s', (unit, read) => {
  expect(read).toThrow(expect.objectContaining({ code: 'OVER_LIMIT', message: expect.stringContaining(unit) }));
});

it.each([
  ['words', 'word '.repeat(200_000)],
  ['one word', '𝒳x'.repeat(200_000)],
  ['initials', 'A. '.repeat(200_000)],
  ['full stops', '.'.repeat(500_000)],
  ['combining marks', `a${'\u0301\u0316'.repeat(200_000)}`],
  ['one bracket', cite(0).repeat(20_000)],
  ['one marker', marker(`[${'1-40, '.repeat(100_000)}]`)],
  ['years', marker('Ames 2001a,b '.repeat(20)).repeat(2_000)],
])('keeps sentences short in a giant run of %s', (_, content) => {
  const { sentences, mentions } = withParagraph(content);
  expect(sentences.every(({ text }) => text.length <= CAPS.sentenceLength + CAPS.bracketLength)).toBe(true);
  expect(mentions.every(({ sentence, end }) => end <= sentences[sentence].text.length)).toBe(true);
});

it('cuts long titles, names and author lists', () => {
  const authors = Array.from({ length: 3_000 }, () => `A ${'b'.repeat(300)}`);
  const { header } = parse(tei({ title: `x${'𝒳'.repeat(100_000)}`, authors, entries: works(1) }));
  expect(header.title).toBe(`x${'𝒳'.repeat(CAPS.titleLength / 2 - 1)}`);
  expect(header.authors).toHaveLength(CAPS.authors);
  expect(header.authors[0].family).toHaveLength(CAPS.nameLength);
});
