import type { Change, ChangeLog, LoggedChange } from '../link/change.js';
import type { Catalogue } from '../score/catalogue.js';
import type { Ranking, RankingSink, ScoredPaper } from '../score/ranking.js';
import type { Graph, GraphNode, GraphPart } from './graph.js';

/** A traced paper, with the change that brought its current text. */
export interface TracedTitle {
  readonly change: number;
  readonly id: string;
  readonly title: string | null;
  readonly year: number | null;
}

/** A paper's current version. It has no ranking between being linked and being scored. */
export interface TracedPaper extends LoggedChange<Change> {
  readonly ranking?: Ranking;
}

/** The graph, its history and its rankings, in SQLite or Neo4j. */
export interface Store extends ChangeLog, RankingSink, Catalogue {
  /** In order of change: all traced papers, or the one with this id, or else those with this title. */
  listTraced(titleOrId?: string): Promise<TracedTitle[]>;
  /** Those of these changes that are still their papers' current versions. */
  readTraced(changes: readonly number[]): Promise<TracedPaper[]>;
  /** The properties of those of these papers that exist, in any order. */
  readPapers(ids: readonly string[]): Promise<GraphNode['properties'][]>;
  /** Each traced paper's current ranking, in order of change, read a page at a time. */
  rankings(): AsyncIterable<ScoredPaper>;
  /** A hash of the log up to and including this change, equal in any two stores with that history. */
  historyAt(number: number): Promise<string | undefined>;
  /** The graph in memory, without the log: all of it, or the given part. */
  readGraph(part?: GraphPart): Promise<Graph>;
  close(): Promise<void>;
}
