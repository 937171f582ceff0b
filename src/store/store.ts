import type { ChangeLog } from '../link/change.js';
import type { RankingSink, ScoredPaper } from '../score/ranking.js';

/** The graph, its history and its rankings, in SQLite or Neo4j. */
export interface Store extends ChangeLog, RankingSink {
  /** Each traced paper's current ranking, in order of change, read a page at a time. */
  rankings(): AsyncIterable<ScoredPaper>;
  close(): Promise<void>;
}
