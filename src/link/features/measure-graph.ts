import { max, mean } from '../../numbers.js';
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
  const standings = citations.map(
    ({ node }, entry): Standing => ({
      citations: state.graph.citers.size(node) - Number(citedByEarlierVersion.has(node)),
      pagerank: state.pagerank.value(node),
      authorCitations: state.authorCitations.of(paper.entries[entry]),
      venueCitations: paper.entries[entry].venue ? state.venueCitations.of(paper.entries[entry]) : Number.NaN,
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
