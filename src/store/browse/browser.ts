import type { Ranking, ScoredPaper } from '../../score/ranking.js';
import type { Searchable, SearchTerms } from './words.js';

/** On the claim that a paper grew from a work, whatever the model said. */
export type Verdict = 'right' | 'wrong';

export interface Correction {
  readonly paper: string;
  readonly work: string;
  readonly verdict: Verdict;
}

export interface WorkSummary {
  readonly id: string;
  readonly title: string | null;
  readonly year: number | null;
  readonly yearEstimated: boolean;
  readonly authors: string[];
  readonly venue: string | null;
  readonly doi: string | null;
  readonly arxiv: string | null;
  readonly traced: boolean;
  readonly citedBy: number;
  readonly inspired: number;
}

/** A paper's best-ranked entry for a work other than itself. */
export interface Citing {
  readonly paper: string;
  readonly work: string;
  readonly score: number | null;
  /** The user's verdict, or else the model's. */
  readonly source: boolean;
  readonly verdict: Verdict | null;
  /** Stored only for the model's sources. */
  readonly quote: string | null;
}

export interface Slice {
  readonly offset: number;
  readonly limit: number;
}

export interface Years {
  readonly since: number;
  readonly until: number;
}

export interface Tally {
  readonly id: string;
  readonly count: number;
}

export interface Version {
  /** Undefined until the paper has been scored. */
  readonly ranking: Ranking | undefined;
  /** The packed `Paper`. */
  readonly document: Uint8Array;
}

/** What the page asks of a store. It never takes the writer's place, and every source edge heeds the corrections. */
export interface Browser {
  counts(): Promise<{ papers: number; works: number }>;
  /** Those that exist, in any order. */
  works(ids: readonly string[]): Promise<WorkSummary[]>;
  /** Ids: whole titles and identifiers first, then by PageRank, which counts double for a traced paper. */
  search(terms: SearchTerms, slice: Slice): Promise<string[]>;
  version(id: string): Promise<Version | undefined>;
  /** Best first. */
  sourcesOf(papers: readonly string[]): Promise<Citing[]>;
  /** Best first. */
  citersOf(work: string, only: 'heirs' | 'all', slice: Slice): Promise<Citing[]>;
  /** The works that the most traced papers of these years grew from, or cite. */
  top(measure: 'inspired' | 'cited', years: Years, limit: number): Promise<Tally[]>;

  /** The changes that hold papers' current versions, oldest first. */
  versionsAfter(change: number, limit: number): Promise<number[]>;
  /** For those that are current and scored, oldest first. */
  rankingsAt(changes: readonly number[]): Promise<ScoredPaper[]>;
  /** Newest first. */
  rankingsBefore(change: number, limit: number): Promise<ScoredPaper[]>;

  /** One paper's or all, in order of paper and work. */
  corrections(paper?: string): Promise<Correction[]>;
  saveCorrections(corrections: readonly Correction[]): Promise<void>;
  dropCorrection(paper: string, work: string): Promise<void>;

  /** The last change whose works are in the search index. */
  lastIndexed(): Promise<number>;
  /** Adds what the changes up to `change` say, unless another process has got that far. */
  saveSearchable(works: readonly Searchable[], change: number): Promise<void>;
}
