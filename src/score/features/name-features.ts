import type { Candidate } from '../text/candidates.js';
import { type TextFeature, times } from './text-feature.js';

function naming(
  name: string,
  where: string,
  test: (sentence: number, candidate: Candidate) => boolean,
  relative?: true,
): TextFeature {
  const count = (candidate: Candidate): number =>
    candidate.name?.sentences.filter((sentence) => test(sentence, candidate)).length ?? 0;
  return {
    name,
    compute: (candidate) => count(candidate) * (candidate.name?.ownership ?? 0),
    relative,
    reason: (value, candidate) => value > 0 && `"${candidate.name?.word}" is named ${times(count(candidate))} ${where}`,
  };
}

/** How much the paper speaks of a work by its method's or its author's name, with or without a marker. */
export const NAME_FEATURES: readonly TextFeature[] = [
  naming('named', 'in the text', () => true, true),
  naming('named.abstract', 'in the abstract', (sentence, { survey }) => survey.kinds[sentence] === 'abstract'),
  naming(
    'named.introduction',
    'in the introduction',
    (sentence, { survey }) => survey.kinds[sentence] === 'introduction',
  ),
  naming(
    'named.method',
    'in the method',
    (sentence, { survey }) => ['method', 'background'].includes(survey.kinds[sentence]),
    true,
  ),
  naming('named.conclusion', 'in the conclusion', (sentence, { survey }) => survey.kinds[sentence] === 'conclusion'),
  naming(
    'named.self',
    'where the authors speak of their own work',
    (sentence, { survey }) => survey.speaksOfSelf[sentence],
    true,
  ),
  { name: 'nameOwnership', compute: ({ name }) => name?.ownership ?? 0 },
  {
    name: 'nameInTitle',
    compute: ({ name, survey }) =>
      name && name.word.length > 2 && survey.paper.header.title?.toLowerCase().includes(name.word.toLowerCase())
        ? name.ownership
        : 0,
    reason: (value, { name }) => value > 0 && `"${name?.word}" is in the paper's title`,
  },
  {
    name: 'nameInHeading',
    compute: ({ name, survey }) => (name && survey.headingWords.has(name.word.toLowerCase()) ? name.ownership : 0),
    reason: (value, { name }) => value > 0 && `"${name?.word}" is in a section's heading`,
  },
  {
    name: 'authorNamed',
    compute: ({ entry, survey }) => survey.vocabulary.sentencesWith(entry.authors[0]?.family ?? '').length,
    relative: true,
    reason: (value, { entry }) => value > 1 && `"${entry.authors[0].family}" is named in ${value} sentences`,
  },
];
