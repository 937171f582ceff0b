import { HeadwaterError, messageOf } from '../errors.js';
import { type Ranking, rankingSchema } from '../score/ranking.js';
import { withAdmin } from './client/admin.js';
import { Consumer, type ConsumerOptions } from './client/consumer.js';
import { nameOf, type Received } from './message.js';
import { parseJson } from './messages/json.js';
import { privateGroup } from './read-range.js';
import { retry } from './retry.js';
import { kafkaSettings } from './settings.js';
import type { SubscribeOptions } from './subscribe.js';
import { ensureTopic, type TopicLayout } from './topics.js';

/**
 * Hands each ranking to `deliver`, and fetches no faster than that resolves. It fails if no broker answers at first,
 * and afterwards waits out any outage. Resolves once `stop` has aborted.
 */
export async function followRankings(
  options: SubscribeOptions & TopicLayout,
  deliver: (ranking: Ranking) => void | Promise<void>,
  stop: AbortSignal,
): Promise<void> {
  const { group, fromBeginning, onWarning } = options;
  checkFilter(options);
  const settings = kafkaSettings(options);
  const { topic, ranges } = await withAdmin(settings, async (admin) => {
    const { name } = await ensureTopic(admin, 'rankings', options);
    return { topic: name, ranges: await admin.offsets(name) };
  });
  const seek = new Map(ranges.map(({ partition, start, end }) => [partition, fromBeginning ? start : end]));

  async function membership(): Promise<ConsumerOptions> {
    if (!group) return { topic, group: privateGroup(settings), seek };
    if (fromBeginning) return { topic, group };
    const committed = await withAdmin(settings, (admin) => admin.committed(group, topic));
    return { topic, group, ends: committed.size === 0 ? seek : undefined };
  }

  async function follow(): Promise<void> {
    const consumer = new Consumer(settings, await membership());
    try {
      await consumer.join(stop);
      for await (const message of consumer.messages(stop)) {
        const ranking = rankingOf(message, options);
        if (ranking) await deliver(ranking);
        if (group) consumer.finish(message);
        else seek.set(message.partition, message.offset + 1);
      }
    } finally {
      await consumer.close();
    }
  }

  await retry(follow, { signal: stop, onFailure: ({ message }) => onWarning?.(message) }).catch((error) => {
    if (!stop.aborted) throw error;
  });
}

function checkFilter({ minScore = 0, maxRank = 1, group }: SubscribeOptions): void {
  if (!(minScore >= 0 && minScore <= 1)) throw new HeadwaterError('CONFIGURATION', 'minScore must be from 0 to 1.');
  if (!(maxRank >= 1)) throw new HeadwaterError('CONFIGURATION', 'maxRank must be at least 1.');
  if (group === '') throw new HeadwaterError('CONFIGURATION', "A group's name cannot be empty.");
}

function rankingOf(message: Received, { minScore, maxRank, onWarning }: SubscribeOptions): Ranking | undefined {
  if (message.value === null) return undefined;
  try {
    const ranking = parseJson(message.value, rankingSchema, 'a ranking');
    if (minScore === undefined && maxRank === undefined) return ranking;
    const edges = ranking.edges.filter(({ score, rank }) => score >= (minScore ?? 0) && rank <= (maxRank ?? rank));
    return edges.length > 0 ? { ...ranking, edges } : undefined;
  } catch (error) {
    onWarning?.(`Skipped ${nameOf(message)}. ${messageOf(error)}`);
    return undefined;
  }
}
