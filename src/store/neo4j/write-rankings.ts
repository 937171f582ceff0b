import { int } from 'neo4j-driver';
import type { RankingRow } from '../ranking-rows.js';
import { toSigned } from './bytes.js';
import { batch, type Statement } from './server.js';

/** Entries are looked up in a map by `ref`, prefixed because Cypher has no empty key. */
const SAVE_RANKINGS = `
  UNWIND $rows AS row
  MATCH (r:HeadwaterRanking {paper: row.paper})
  WHERE r.change = row.change AND (r.ranking IS NULL OR r.ranking <> row.ranking)
  SET r.ranking = row.ranking
  WITH row.paper AS id, row.model AS model, row.scores AS scores
  MATCH (p:Paper {id: id})
  CALL { WITH p MATCH (p)-[old:SOURCE]->() DELETE old }
  MATCH (p)-[c:CITES]->(work)
  WITH p, c, work, model, scores['#' + c.ref] AS entry
  SET c.score = entry[0], c.rank = entry[1]
  WITH p, work, model, entry WHERE entry[2] IS NOT NULL
  CREATE (p)-[:SOURCE {score: entry[0], rank: entry[1], model: model, evidence: entry[2]}]->(work)`;

/** Skips the rankings of versions that have been replaced, and those that are stored already. */
export function rankingStatements(rows: readonly RankingRow[]): Statement[] {
  return batch(
    SAVE_RANKINGS,
    rows.map(({ paper, change, model, packed, scores }) => ({
      paper,
      change: int(change),
      model,
      ranking: toSigned(packed),
      scores: Object.fromEntries(
        scores.map(({ ref, score, rank, evidence }) => [`#${ref}`, [score, int(rank), evidence]]),
      ),
    })),
  );
}
