import { Readable } from 'node:stream';
import { z } from 'zod';
import type { ScoredPaper } from '../../score/ranking.js';
import { followRankings, toFeedItem } from '../arrivals.js';
import { type Route, route } from '../route.js';
import * as schemas from '../schemas.js';
import type { Site } from '../site.js';
import { integer, paging } from './parameters.js';

/** Polls with no news, after which a comment keeps proxies from closing the stream. */
const QUIET_POLLS = 40;

const change = integer(0, Number.MAX_SAFE_INTEGER);

async function* asEvents(polls: AsyncIterable<ScoredPaper[]>): AsyncGenerator<string> {
  yield 'retry: 2000\n\n';
  let quiet = 0;
  for await (const papers of polls) {
    for (const paper of papers)
      yield `event: ranking\nid: ${paper.change}\ndata: ${JSON.stringify(toFeedItem(paper))}\n\n`;
    quiet = papers.length > 0 ? 0 : quiet + 1;
    if (quiet > 0 && quiet % QUIET_POLLS === 0) yield ':\n\n';
  }
}

export function feedRoutes({ browser, store }: Site): Route[] {
  return [
    route({
      name: 'rankings',
      method: 'GET',
      path: '/rankings',
      summary: 'Traced papers with their sources, newest first.',
      input: z.object(paging),
      output: schemas.pageOf(schemas.feedItem),
      async handle({ input: { cursor = Number.MAX_SAFE_INTEGER, limit } }) {
        const papers = await browser.rankingsBefore(cursor, limit + 1);
        const next = papers.length > limit ? papers[limit - 1].change : null;
        return { items: papers.slice(0, limit).map(toFeedItem), next };
      },
    }),
    route({
      name: 'events',
      method: 'GET',
      path: '/events',
      summary: 'Server-sent `ranking` events, each with an item of `/api/rankings` as its data and `change` as its id.',
      input: z.object({
        after: change.optional().describe('Start after this change, not now. A Last-Event-ID header overrides it.'),
      }),
      output: z.string(),
      gives: 'text/event-stream',
      atOnce: 32,
      async handle({ input, headers, signal }) {
        const after = change.safeParse(headers['last-event-id'] || undefined).data ?? input.after;
        const polls = followRankings(browser, after ?? (await store.lastChange()), signal);
        return Readable.from(asEvents(polls), { objectMode: false });
      },
    }),
  ];
}
