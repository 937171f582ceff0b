import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WordNumbers } from '../../src/score/text/word-numbers.js';
import { wordsOf } from '../../src/score/text/words.js';

const pieces = fc.constantFrom('tide', 'Tide', 'a', '3', ' ', ', ', '-', '’', 'é', 'µ', '潮', '𝑥', '😀');

it('finds the words that wordsOf does, and gives each spelling one number', () => {
  const many = Array.from({ length: 10_000 }, (_, index) => `w${index}`).join(' ');
  fc.assert(
    fc.property(fc.array(fc.string({ unit: pieces })), (texts) => {
      const all = [...texts, many, ...texts];
      const [words, numbers] = [new WordNumbers(), []];
      for (const text of all) words.read(text, numbers);
      const expected = all.flatMap(wordsOf);
      expect(numbers.map((number) => words.spellings[number]).join()).toBe(expected.join());
      expect(words.spellings.length).toBe(new Set(expected).size);
      expect([words.find(expected[0]), words.find('absent')]).toEqual([0, -1]);
    }),
    { seed: 3, numRuns: 30 },
  );
});
