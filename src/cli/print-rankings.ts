import { followRankings } from '../kafka/follow-rankings.js';
import type { SubscribeOptions } from '../kafka/subscribe.js';
import type { TopicLayout } from '../kafka/topics.js';
import type { Ranking } from '../score/ranking.js';
import { type RankingOutput, startRankings } from './output/rankings.js';
import { note } from './output/terminal.js';
import { stopSignal } from './stop-signal.js';

export interface SubscribeFlags extends SubscribeOptions, TopicLayout, RankingOutput {
  readonly limit?: number;
}

export async function printRankings(flags: SubscribeFlags): Promise<void> {
  const enough = new AbortController();
  const write = await startRankings(flags);
  let printed = 0;
  const deliver = async (ranking: Ranking): Promise<void> => {
    await write(ranking);
    if (++printed === flags.limit) enough.abort();
  };
  await followRankings({ ...flags, onWarning: note }, deliver, AbortSignal.any([stopSignal(), enough.signal]));
}
