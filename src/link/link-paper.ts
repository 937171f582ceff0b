import type { ReadPaper } from '../read/read-paper.js';
import type { Change } from './change.js';
import { measureGraph } from './features/measure-graph.js';
import type { LinkState } from './link-state.js';
import { resolvePaper } from './resolve/resolve-paper.js';

/** Resolves a paper, measures the graph around it, then adds it. Returns the change for the log. */
export function linkPaper(state: LinkState, paper: ReadPaper): Change {
  const resolution = resolvePaper(paper, state.works, (node) =>
    state.versionOf(node) === 0
      ? undefined
      : { references: state.graph.references.of(node), sameOrigin: state.cameFrom(node, paper.origin) },
  );
  const features = measureGraph(state, paper, resolution);
  const change = { number: state.number + 1, digest: paper.digest, origin: paper.origin, ...resolution, features };
  const ids = new Map([change.paper, ...change.citations].map(({ node, id }) => [node, id]));
  const pageranks = state
    .apply(change)
    .map((node) => [node, ids.get(node) ?? state.works.idOf(node), state.storedPagerank(node)] as const);
  return { ...change, pageranks };
}
