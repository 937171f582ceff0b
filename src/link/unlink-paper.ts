import type { Removal } from './change.js';
import type { LinkState } from './link-state.js';

/** Takes a traced paper out, with the works that only it kept in the graph. Returns the change for the log. */
export function unlinkPaper(state: LinkState, node: number): Removal {
  const { graph, listings, works } = state;
  const isKept = (work: number): boolean =>
    listings.lists(work) ||
    (work !== node && state.versionOf(work) !== 0) ||
    graph.citers.of(work).some((citer) => citer !== node);
  const named = (work: number) => [work, works.idOf(work)] as const;
  const dropped = [node, ...graph.references.of(node)].filter((work) => !isKept(work));
  const change = {
    kind: 'removal',
    number: state.number + 1,
    paper: named(node),
    versions: state.versionsOf(node),
    dropped: dropped.map(named),
  } as const;
  const moved = state.remove(change).filter((work) => works.has(work));
  return { ...change, pageranks: moved.map((work) => [...named(work), state.storedPagerank(work)]) };
}
