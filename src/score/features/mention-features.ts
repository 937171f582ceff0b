import { max, mean, min, sum } from '../../numbers.js';
import type { Candidate } from '../text/candidates.js';
import type { Context } from '../text/contexts.js';
import type { SectionKind } from '../text/section-kinds.js';
import { type TextFeature, times } from './text-feature.js';

const count = ({ contexts }: Candidate, test: (context: Context) => boolean): number => contexts.filter(test).length;
const distinct = ({ contexts }: Candidate, key: (context: Context) => unknown): number =>
  new Set(contexts.map(key)).size;
const cited = (_: number, { contexts }: Candidate): string =>
  contexts.length ? `cited ${times(contexts.length)}` : 'never cited in the text';

function inSection(kind: SectionKind, where: string, relative?: true): TextFeature {
  return {
    name: `in.${kind}`,
    compute: ({ contexts }) => sum(contexts, (context) => (context.kind === kind ? 1 / context.bracketSize : 0)),
    relative,
    reason: (value, candidate) =>
      value > 0 && `cited ${times(count(candidate, (context) => context.kind === kind))} in ${where}`,
  };
}

/** How often and where an entry is cited. */
export const MENTION_FEATURES: readonly TextFeature[] = [
  { name: 'mentions', compute: ({ contexts }) => contexts.length, relative: true, reason: cited },
  {
    name: 'bracketWeight',
    compute: ({ contexts }) => sum(contexts, ({ bracketSize }) => 1 / bracketSize),
    relative: true,
    reason: cited,
  },
  {
    name: 'sentenceWeight',
    compute: ({ contexts }) => sum(contexts, ({ sentenceSize }) => 1 / sentenceSize),
    relative: true,
    reason: cited,
  },
  {
    name: 'alone',
    compute: (candidate) => count(candidate, ({ sentenceSize }) => sentenceSize === 1),
    relative: true,
    reason: (value) => value > 0 && `cited alone ${times(value)}`,
  },
  { name: 'smallestBracket', compute: ({ contexts }) => min(contexts, ({ bracketSize }) => bracketSize) },
  { name: 'meanCompany', compute: ({ contexts }) => mean(contexts, ({ sentenceSize }) => sentenceSize) },
  {
    name: 'firstPosition',
    compute: ({ contexts }) => min(contexts, ({ position }) => position),
    relative: true,
    reason: (value) => value < 0.15 && 'first cited early in the paper',
  },
  { name: 'lastPosition', compute: ({ contexts }) => max(contexts, ({ position }) => position) },
  { name: 'meanPosition', compute: ({ contexts }) => mean(contexts, ({ position }) => position) },
  {
    name: 'span',
    compute: ({ contexts }) => max(contexts, ({ position }) => position) - min(contexts, ({ position }) => position),
    reason: (value) => value > 0.5 && 'cited from early in the paper to late',
  },
  {
    name: 'sections',
    compute: (candidate) => distinct(candidate, ({ section }) => section),
    relative: true,
    reason: (value) => value > 1 && `cited in ${value} sections`,
  },
  {
    name: 'sectionKinds',
    compute: (candidate) => distinct(candidate, ({ kind }) => kind),
    reason: (value, candidate) => value > 1 && `cited in ${distinct(candidate, ({ section }) => section)} sections`,
  },
  {
    name: 'paragraphs',
    compute: (candidate) => distinct(candidate, ({ paragraph }) => paragraph),
    relative: true,
    reason: (value) => value > 1 && `cited in ${value} paragraphs`,
  },
  inSection('abstract', 'the abstract'),
  inSection('introduction', 'the introduction', true),
  inSection('related', 'the related work'),
  inSection('background', 'the background'),
  inSection('method', 'the method', true),
  inSection('experiments', 'the experiments'),
  inSection('conclusion', 'the conclusion'),
  { name: 'inTables', compute: (candidate) => count(candidate, ({ place }) => place === 'table') },
  {
    name: 'inCaptions',
    compute: (candidate) => count(candidate, ({ place }) => place === 'caption'),
    reason: (value) => value > 0 && `cited ${times(value)} in captions`,
  },
  {
    name: 'dwell',
    compute: ({ contexts }) => sum(contexts, ({ dwell, sentenceSize }) => dwell / sentenceSize),
    relative: true,
    reason: (value) => value >= 2 && 'the text stays with it after citing it',
  },
  {
    name: 'claimDistance',
    compute: ({ contexts }) => min(contexts, ({ claimDistance }) => claimDistance),
    reason: (value) => value <= 2 && "cited beside the paper's statement of its contribution",
  },
  {
    name: 'nearClaims',
    compute: ({ contexts }) =>
      sum(contexts, ({ claimDistance, sentenceSize }) => 1 / (1 + claimDistance) / sentenceSize || 0),
    relative: true,
    reason: (value) => value >= 0.33 && "cited beside the paper's statement of its contribution",
  },
];
