import { pack } from '../packing.js';
import type { ScoredPaper } from '../score/ranking.js';
import { storable } from './text.js';

export interface ScoreRow {
  readonly ref: string;
  readonly score: number;
  readonly rank: number;
  /** Null unless the entry is a source. */
  readonly evidence: readonly string[] | null;
}

export interface RankingRow {
  readonly change: number;
  readonly paper: string;
  readonly model: string;
  readonly packed: Uint8Array;
  readonly scores: readonly ScoreRow[];
}

/** One row a change, from the last ranking given for it, in order of change. */
export function rankingRows(papers: readonly ScoredPaper[]): RankingRow[] {
  return [...new Map(papers.map((paper) => [paper.change, paper])).values()]
    .sort((a, b) => a.change - b.change)
    .map(({ change, ranking }) => ({
      change,
      paper: ranking.paper.id,
      model: ranking.model.id,
      packed: pack(JSON.stringify(ranking)),
      scores: ranking.edges.map(({ ref, score, rank, source, evidence = [] }) => ({
        ref: storable(ref),
        score,
        rank,
        evidence: source ? evidence.map(({ text }) => storable(text)) : null,
      })),
    }));
}
