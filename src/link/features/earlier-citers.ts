import type { Citation } from '../change.js';
import type { CitationGraph } from '../graph/citation-graph.js';

/** A hub is represented by its newest citers. */
const CITERS_SAMPLED = 48;

/** An earlier paper that cites some of the same works as this one. */
export interface Peer {
  readonly node: number;
  /** The entries of this paper that it cites too. */
  readonly shared: number[];
  /** The cosine between the two bibliographies. */
  similarity: number;
  /** This paper's emphasis on the peer, when the peer is itself one of its references. */
  readonly citedWith?: number;
}

export interface EarlierCitation {
  readonly peer: Peer;
  readonly emphasis: number;
}

export interface EarlierCiters {
  readonly peers: readonly Peer[];
  readonly byEntry: readonly (readonly EarlierCitation[])[];
}

export function findEarlierCiters(graph: CitationGraph, paper: number, citations: readonly Citation[]): EarlierCiters {
  const emphasisOn = new Map(citations.map(({ node, emphasis }) => [node, emphasis]));
  const peers = new Map<number, Peer>();
  const byEntry = citations.map(({ node: work }, entry) => {
    const earlier: EarlierCitation[] = [];
    const count = graph.citers.size(work);
    for (let index = Math.max(0, count - CITERS_SAMPLED); index < count; index++) {
      const node = graph.citers.at(work, index);
      if (node === paper) continue;
      let peer = peers.get(node);
      if (!peer) {
        peer = { node, shared: [], similarity: 0, citedWith: emphasisOn.get(node) };
        peers.set(node, peer);
      }
      peer.shared.push(entry);
      earlier.push({ peer, emphasis: graph.emphasis(work, index) });
    }
    return earlier;
  });
  for (const peer of peers.values()) {
    peer.similarity = peer.shared.length / Math.sqrt(citations.length * graph.references.size(peer.node));
  }
  return { peers: [...peers.values()], byEntry };
}
