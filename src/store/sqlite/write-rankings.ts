import type { RankingRow } from '../ranking-rows.js';
import { type Connection, exact } from './connection.js';

const CURRENT_PAPER = 'SELECT node FROM traced JOIN papers ON node = paper WHERE change = ? AND id = ?';

const SET_SCORES = `
  WITH scores AS MATERIALIZED (
    SELECT value->>0 AS paper, value->>1 AS ref, value->>2 AS score, value->>3 AS rank FROM json_each(?))
  INSERT INTO cites
  SELECT paper, ref, work, mentions, matched_by, scores.score, scores.rank
  FROM scores CROSS JOIN cites USING (paper, ref) WHERE true
  ON CONFLICT DO UPDATE SET score = excluded.score, rank = excluded.rank`;

const DROP_SOURCES = 'DELETE FROM sources WHERE paper IN (SELECT value FROM json_each(?))';

const ADD_SOURCES = 'INSERT INTO sources SELECT value->>0, value->>1, value->>2, value->>3 FROM json_each(?)';

/** Skips the rankings of versions that have been replaced. */
export function writeRankings(connection: Connection, rows: readonly RankingRow[]): void {
  const papers: number[] = [];
  const scores: unknown[] = [];
  const sources: unknown[] = [];
  for (const row of rows) {
    const paper = connection.get<[number]>(CURRENT_PAPER, row.change, row.paper)?.[0];
    if (paper === undefined) continue;
    connection.run('INSERT OR REPLACE INTO rankings VALUES (?, ?)', row.change, row.packed);
    papers.push(paper);
    for (const { ref, score, rank, evidence } of row.scores) {
      scores.push([paper, ref, exact(score), rank]);
      if (evidence) sources.push([paper, ref, row.model, evidence]);
    }
  }
  connection.runBatch(SET_SCORES, scores);
  connection.runBatch(DROP_SOURCES, papers);
  connection.runBatch(ADD_SOURCES, sources);
}
