import type { Citation } from '../change.js';
import { DIMENSIONS, type Node2Vec } from '../graph/node2vec.js';
import type { EarlierCitation } from './earlier-citers.js';

const CITERS_AVERAGED = 6;

/**
 * For each entry, the node2vec cosine between its work and the rest of the bibliography; NaN for an uncited work.
 * A work stands where its citers do. Its own vector would tell whether its text is in the corpus, as that adds edges.
 */
export function measureCloseness(
  vectors: Node2Vec,
  citations: readonly Citation[],
  citers: readonly (readonly EarlierCitation[])[],
): number[] {
  const centre = new Float64Array(DIMENSIONS);
  const weights = citations.map(({ emphasis }) => emphasis + 0.1);
  const positions = citers.map((earlier, entry) => {
    if (earlier.length === 0) return undefined;
    const position = new Float64Array(DIMENSIONS);
    for (const { peer } of earlier.slice(-CITERS_AVERAGED)) {
      const vector = vectors.vector(peer.node);
      if (vector) for (let axis = 0; axis < DIMENSIONS; axis++) position[axis] += vector[axis];
    }
    const length = Math.sqrt(dot(position, position));
    if (length === 0) return undefined;
    for (let axis = 0; axis < DIMENSIONS; axis++) {
      position[axis] /= length;
      centre[axis] += weights[entry] * position[axis];
    }
    return position;
  });
  const centreSquared = dot(centre, centre);
  return positions.map((position, entry) => {
    if (!position) return Number.NaN;
    const along = dot(position, centre);
    const restSquared = centreSquared - 2 * weights[entry] * along + weights[entry] ** 2;
    return restSquared < 1e-9 ? Number.NaN : (along - weights[entry]) / Math.sqrt(restSquared);
  });
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let axis = 0; axis < a.length; axis++) total += a[axis] * b[axis];
  return total;
}
