import type { ChangeLog } from '../link/change.js';
import type { RankingSink, ScoredPaper } from '../score/ranking.js';
import type { Graph, GraphPart } from './graph.js';

/** The graph, its history and its rankings, in SQLite or Neo4j. */
export interface Store extends ChangeLog, RankingSink {
  /** Each traced paper's current ranking, in order of change, read a page at a time. */
  rankings(): AsyncIterable<ScoredPaper>;
  /** A hash of the log up to and including this change, equal in any two stores with that history. */
  historyAt(number: number): Promise<string | undefined>;
  /** The graph in memory, without the log: all of it, or the given part. */
  readGraph(part?: GraphPart): Promise<Graph>;
  close(): Promise<void>;
}
