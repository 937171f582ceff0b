import { authorKey } from '../../link/resolve/names.js';
import type { Entry, Paper } from '../../read/paper.js';
import { type Context, findContexts } from './contexts.js';
import { CLAIM, CUES } from './cues.js';
import { findMethodNames, type MethodName } from './method-names.js';
import { classifySections, type SectionKind } from './section-kinds.js';
import type { Topic } from './topic.js';
import { Vocabulary } from './vocabulary.js';
import { wordsOf } from './words.js';

/** What is known of a paper as a whole. */
export interface Survey {
  readonly paper: Paper;
  readonly vocabulary: Vocabulary;
  /** For each sentence. */
  readonly kinds: readonly SectionKind[];
  readonly speaksOfSelf: readonly boolean[];
  readonly authors: ReadonlySet<string>;
  readonly headingWords: ReadonlySet<string>;
  readonly topics: Readonly<Record<'title' | 'abstract' | 'claims' | 'method' | 'whole', Topic>>;
}

/** One entry, with all that its text features are computed from. */
export interface Candidate {
  readonly survey: Survey;
  readonly entry: Entry;
  readonly index: number;
  readonly contexts: readonly Context[];
  readonly name?: MethodName;
  readonly titleTopic: Topic;
  readonly contextTopic: Topic;
}

export function findCandidates(paper: Paper): Candidate[] {
  const { header, entries, sections, sentences } = paper;
  const titles = [header, ...entries].map(({ title }) => title ?? '');
  const vocabulary = new Vocabulary(
    sentences.map(({ text }) => text),
    titles,
  );
  const sectionKinds = classifySections(sections);
  const kinds = sentences.map(({ place, section }) =>
    place === 'abstract' ? place : place === 'body' ? sectionKinds[section] : 'other',
  );
  const claims = sentences.map(({ text }) => CLAIM.test(text));
  const topicWhere = (test: (sentence: number) => boolean): Topic =>
    vocabulary.topicOf([...sentences.keys()].filter(test));
  const survey: Survey = {
    paper,
    vocabulary,
    kinds,
    speaksOfSelf: sentences.map(({ text }) => SELF.test(text)),
    authors: new Set(header.authors.map(authorKey)),
    headingWords: new Set(sections.flatMap(({ heading }) => wordsOf(heading.toLowerCase()))),
    topics: {
      title: vocabulary.topicOf([sentences.length]),
      abstract: topicWhere((index) => kinds[index] === 'abstract'),
      claims: topicWhere((index) => kinds[index] === 'conclusion' || claims[index]),
      method: topicWhere((index) => kinds[index] === 'method'),
      whole: topicWhere(() => true),
    },
  };
  const contexts = findContexts(paper, kinds, claims);
  const names = findMethodNames(entries, contexts, vocabulary);
  return entries.map((entry, index) => ({
    survey,
    entry,
    index,
    contexts: contexts[index],
    name: names[index],
    titleTopic: vocabulary.topicOf([sentences.length + 1 + index]),
    contextTopic: vocabulary.topicOf([...new Set(contexts[index].map(({ sentence }) => sentence))]),
  }));
}

const SELF = new RegExp(CUES.self.source, 'i');
