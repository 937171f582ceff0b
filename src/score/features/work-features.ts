import { authorKey } from '../../link/resolve/names.js';
import { max, mean } from '../../numbers.js';
import type { Candidate, Survey } from '../text/candidates.js';
import type { TextFeature } from './text-feature.js';

function titleLike(topic: keyof Survey['topics'], what: string): TextFeature {
  return {
    name: `titleLike.${topic}`,
    compute: ({ titleTopic, survey }) => survey.topics[topic].cosine(titleTopic),
    relative: true,
    reason: (value) => value >= 0.1 && `its title shares words with ${what}`,
  };
}

function contextLike(topic: keyof Survey['topics'], what: string): TextFeature {
  return {
    name: `contextLike.${topic}`,
    compute: ({ contextTopic, survey }) => survey.topics[topic].cosine(contextTopic),
    relative: true,
    reason: (value) => value >= 0.1 && `the sentences that cite it echo ${what}`,
  };
}

/** How a cited work relates to the paper: in topic, authors and time. */
export const WORK_FEATURES: readonly TextFeature[] = [
  titleLike('title', "the paper's title"),
  titleLike('abstract', 'the abstract'),
  titleLike('claims', "the paper's claims"),
  titleLike('method', 'the method'),
  titleLike('whole', "the paper's text"),
  contextLike('title', "the paper's title"),
  contextLike('abstract', 'the abstract'),
  contextLike('claims', "the paper's claims"),
  { name: 'contextLikeOwnTitle', compute: ({ contextTopic, titleTopic }) => titleTopic.cosine(contextTopic) },
  {
    name: 'titleUse',
    compute: (candidate) => mean(titleWordUse(candidate), Math.log1p),
    relative: true,
    reason: (value) => value >= 2 && 'the words of its title run through the paper',
  },
  {
    name: 'titleUseMost',
    compute: (candidate) => max(titleWordUse(candidate), (uses) => uses) / candidate.survey.kinds.length,
  },
  {
    name: 'sharedAuthors',
    compute: ({ entry, survey }) => entry.authors.filter((author) => survey.authors.has(authorKey(author))).length,
    reason: (value) => value > 0 && `shares ${value === 1 ? 'an author' : `${value} authors`} with the paper`,
  },
  {
    name: 'age',
    compute: ({ entry, survey }) => (survey.paper.header.year ?? Number.NaN) - (entry.year ?? Number.NaN),
    relative: true,
    reason: (value) => value >= 0 && value <= 3 && 'came out shortly before the paper',
  },
  { name: 'authors', compute: ({ entry }) => entry.authors.length },
  { name: 'titleLength', compute: ({ entry }) => entry.title?.length ?? 0 },
  { name: 'hasVenue', compute: ({ entry }) => Number(Boolean(entry.venue)) },
  { name: 'isPreprint', compute: ({ entry }) => Number(Boolean(entry.arxiv)) },
  {
    name: 'isSurvey',
    compute: ({ entry }) => Number(/survey|review|overview|tutorial|introduction to/i.test(entry.title ?? '')),
  },
  { name: 'entries', compute: ({ survey }) => survey.paper.entries.length },
  { name: 'mentionsPerEntry', compute: ({ survey: { paper } }) => paper.mentions.length / paper.entries.length },
];

/** In how many sentences and titles each word of its title stands. */
function titleWordUse({ titleTopic, survey }: Candidate): number[] {
  return titleTopic.stems.map((stem) => survey.vocabulary.frequencies[stem]);
}
