import { max, mean } from '../../numbers.js';
import type { Entry } from '../../read/paper.js';
import type { ReadPaper } from '../../read/read-paper.js';
import type { GraphFeatures } from '../change.js';
import type { LinkState } from '../link-state.js';
import type { Resolution } from '../resolve/resolve-paper.js';
import { measureCentralities } from './centralities.js';
import { measureCloseness } from './closeness.js';
import { findEarlierCiters } from './earlier-citers.js';
import { GRAPH_FEATURES, type Standing } from './graph-features.js';

/** The graph features of a paper's entries, from the graph as it is before the paper joins it. */
export function measureGraph(state: LinkState, paper: ReadPaper, { paper: own, citations }: Resolution): GraphFeatures {
  const { peers, byEntry } = findEarlierCiters(state.graph, own.node, citations);
  const closeness = measureCloseness(state.vectors, citations, byEntry);
  const centralities = measureCentralities(paper, peers);
  const knownShare = mean(byEntry, (earlier) => Math.sign(earlier.length));
  const citedByEarlierVersion = new Set(state.graph.references.of(own.node));
  // A catalogue already counts most traced papers' citations, so each count is the larger of the two, not their sum.
  const { listings } = state;
  const authorCitations = (entry: Entry) => Math.max(state.authorCitations.of(entry), listings.authorCitations(entry));
  const venueCitations = (entry: Entry) =>
    entry.venue ? Math.max(state.venueCitations.of(entry), listings.venueCitations(entry)) : Number.NaN;
  const standings = citations.map(
    ({ node }, entry): Standing => ({
      citations: Math.max(
        state.graph.citers.size(node) - Number(citedByEarlierVersion.has(node)),
        listings.citations(node),
      ),
      pagerank: state.pagerank.value(node),
      authorCitations: authorCitations(paper.entries[entry]),
      venueCitations: venueCitations(paper.entries[entry]),
      earlier: byEntry[entry],
      closeness: closeness[entry],
      centralities: centralities[entry],
      knownShare,
    }),
  );
  return Object.fromEntries(
    GRAPH_FEATURES.map(({ name, compute, share }) => {
      const values = standings.map(compute);
      const scale = share ? max(values, (value) => value) : 1;
      return [name, values.map((value) => rounded(value / scale))];
    }),
  );
}

/** Four decimals keep the log small, and null is how JSON says NaN. */
function rounded(value: number): number | null {
  return Number.isFinite(value) ? Math.round(value * 1e4) / 1e4 + 0 : null;
}
