import { map, type OperatorFunction, pipe } from 'rxjs';
import { inBatches } from '../flow/in-batches.js';
import { mapInOrder } from '../flow/map-in-order.js';
import type { LinkedPaper } from '../link/change.js';
import { isRefusal, type Refusal } from '../refusal.js';
import type { Catalogue } from './catalogue.js';
import type { Model } from './model.js';
import type { Ranking, RankingSink, ScoredPaper } from './ranking.js';

const RANKINGS_PER_TRANSACTION = 64;

/** Ranks and explains each paper's entries on worker threads, and emits the ranking once the store has it. */
export function score(
  model: Model,
  store: RankingSink & Catalogue,
): OperatorFunction<LinkedPaper | Refusal, Ranking | Refusal> {
  return pipe(
    rank(model, store),
    save(store),
    map((paper) => (isRefusal(paper) ? paper : paper.ranking)),
  );
}

function rank(model: Model, catalogue: Catalogue): OperatorFunction<LinkedPaper | Refusal, ScoredPaper | Refusal> {
  return mapInOrder(async (paper) => {
    if (isRefusal(paper)) return paper;
    const ranking = await model.rank(paper, catalogue);
    return isRefusal(ranking) ? ranking : { change: paper.change, ranking };
  });
}

function save(store: RankingSink): OperatorFunction<ScoredPaper | Refusal, ScoredPaper | Refusal> {
  return inBatches(RANKINGS_PER_TRANSACTION, async (batch) => {
    const scored = batch.filter((paper): paper is ScoredPaper => !isRefusal(paper));
    if (scored.length > 0) await store.saveRankings(scored);
    return batch;
  });
}
