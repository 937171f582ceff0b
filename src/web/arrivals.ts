import { setTimeout } from 'node:timers/promises';
import type { Ranking, ScoredPaper } from '../score/ranking.js';
import type { Browser } from '../store/browse/browser.js';
import type { Arrival, FeedItem } from './schemas.js';

const POLL_MS = 400;
const BATCH = 64;
const MOST_AWAITED = 1000;

export function toArrival({ paper: { id, key, title, year }, edges, warnings }: Ranking): Arrival {
  const sources = edges
    .filter(({ source }) => source)
    .map(({ work, score, evidence }) => ({
      id: work.id,
      title: work.title,
      year: work.year,
      score,
      quote: evidence?.[0]?.text ?? null,
    }));
  return { paper: { id, key, title, year }, references: edges.length, sources, warnings };
}

export function toFeedItem({ change, ranking }: ScoredPaper): FeedItem {
  return { change, ...toArrival(ranking) };
}

/**
 * The rankings of later changes as they are stored, by whichever process: a batch a poll, often an empty one.
 * Several scorers finish out of order, so a paper that is linked and not yet scored is asked for again.
 */
export async function* followRankings(
  browser: Browser,
  after: number,
  stop: AbortSignal,
): AsyncGenerator<ScoredPaper[]> {
  let cursor = after;
  let awaited: number[] = [];
  while (!stop.aborted) {
    const linked = await browser.versionsAfter(cursor, BATCH);
    cursor = linked.at(-1) ?? cursor;
    awaited = [...awaited, ...linked].slice(-MOST_AWAITED);
    const scored = awaited.length > 0 ? await browser.rankingsAt(awaited) : [];
    const done = new Set(scored.map(({ change }) => change));
    awaited = awaited.filter((change) => !done.has(change));
    yield scored;
    await setTimeout(linked.length < BATCH ? POLL_MS : 0);
  }
}
