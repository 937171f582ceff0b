import { max, mean, sum } from '../../numbers.js';
import type { Centralities } from './centralities.js';
import type { EarlierCitation } from './earlier-citers.js';

/** What the graph knows of one entry's work. Nothing here tells whether the work's own text has been traced. */
export interface Standing {
  readonly citations: number;
  readonly pagerank: number;
  readonly authorCitations: number;
  /** NaN when the entry names no venue. */
  readonly venueCitations: number;
  readonly earlier: readonly EarlierCitation[];
  readonly closeness: number;
  readonly centralities?: Centralities;
  /** The share of the paper's entries that earlier papers cite too. */
  readonly knownShare: number;
}

export interface GraphFeature {
  readonly name: string;
  readonly compute: (standing: Standing) => number;
  /** Whether it is divided by its largest value in the bibliography, so as to mean the same at any graph size. */
  readonly share?: true;
  /** Its sentence for users, when its value makes one true. */
  readonly reason?: (value: number) => string | false;
}

const affinity = ({ peer }: EarlierCitation): number => peer.similarity ** 2;

export const GRAPH_FEATURES: readonly GraphFeature[] = [
  { name: 'knownShare', compute: ({ knownShare }) => knownShare },
  {
    name: 'citations',
    compute: ({ citations }) => Math.log1p(citations),
    share: true,
    reason: (value) => value >= 0.6 && 'among the most cited works in this bibliography',
  },
  {
    name: 'pagerank',
    compute: ({ pagerank }) => Math.log(Math.max(1, pagerank)),
    share: true,
    reason: (value) => value >= 0.6 && 'has a high PageRank for this bibliography',
  },
  {
    name: 'authorCitations',
    compute: ({ authorCitations }) => Math.log1p(authorCitations),
    share: true,
    reason: (value) => value >= 0.7 && 'its authors are much cited',
  },
  {
    name: 'venueCitations',
    compute: ({ venueCitations }) => Math.log1p(venueCitations),
    share: true,
    reason: (value) => value >= 0.8 && 'its venue is much cited',
  },
  {
    name: 'coCitation',
    compute: ({ earlier }) => sum(earlier, ({ peer }) => peer.shared.length - 1),
    share: true,
    reason: (value) => value >= 0.4 && "earlier papers cite it together with this paper's other references",
  },
  {
    name: 'citerSimilarity',
    compute: ({ earlier }) => mean(earlier, ({ peer }) => peer.similarity),
    share: true,
    reason: (value) => value >= 0.6 && 'the papers that cite it resemble this one',
  },
  {
    name: 'earlierEmphasis',
    compute: ({ earlier }) => mean(earlier, ({ emphasis }) => emphasis),
    reason: (value) => value >= 0.3 && 'earlier papers that cite it mention it heavily',
  },
  {
    name: 'peerEmphasis',
    compute: ({ earlier }) =>
      sum(earlier, (citation) => affinity(citation) * citation.emphasis) / sum(earlier, affinity),
    reason: (value) => value >= 0.3 && 'similar papers mention it heavily',
  },
  {
    name: 'peerReliance',
    compute: ({ earlier }) => sum(earlier, (citation) => affinity(citation) * citation.emphasis ** 2),
    share: true,
    reason: (value) => value >= 0.4 && 'similar papers lean on it more than on most of these references',
  },
  {
    name: 'strongestPeer',
    compute: ({ earlier }) => max(earlier, ({ peer, emphasis }) => peer.similarity * emphasis),
    share: true,
    reason: (value) => value >= 0.6 && 'a similar paper leans on it',
  },
  {
    name: 'citedByReferences',
    compute: ({ earlier }) =>
      sum(earlier, ({ peer, emphasis }) =>
        peer.citedWith === undefined ? 0 : (0.1 + peer.citedWith) * (0.1 + emphasis),
      ),
    share: true,
    reason: (value) => value >= 0.4 && "this paper's other references cite it too",
  },
  {
    name: 'closeness',
    compute: ({ closeness }) => closeness,
    reason: (value) => value >= 0.6 && "lies close to this paper's other references in the citation graph",
  },
  {
    name: 'neighbourhoodPagerank',
    compute: ({ centralities }) => centralities?.pagerank ?? Number.NaN,
    reason: (value) => value >= 1.3 && 'is central among the works that it is cited with',
  },
  {
    name: 'neighbourhoodBetweenness',
    compute: ({ centralities }) => centralities?.betweenness ?? Number.NaN,
    reason: (value) => value >= 0.05 && "connects separate groups of this paper's references",
  },
];
