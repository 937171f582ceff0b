import type { Edge } from './ranking.js';

/**
 * Numbers edges that are in order, and marks as sources the best guess and all that reach the threshold.
 * A paper is never its own source, and a work listed twice is a source once.
 */
export function markSources(
  edges: readonly Omit<Edge, 'rank' | 'source'>[],
  paperId: string,
  threshold: number,
): Edge[] {
  const taken = new Set([paperId]);
  return edges.map(({ ref, score, ...rest }, position) => {
    const isBestGuess = taken.size === 1 && rest.mentions > 0;
    const source = !taken.has(rest.work.id) && (score >= threshold || isBestGuess);
    taken.add(rest.work.id);
    return Object.assign({ ref, rank: 0, score, source }, rest, { rank: position + 1, source });
  });
}
