import { z } from 'zod';
import { LIMITS } from '../../read/limits.js';
import { searchTerms } from '../../store/browse/words.js';
import { parseLocation } from '../../store/location.js';
import { keepCostly } from '../keep-costly.js';
import { type Route, route } from '../route.js';
import * as schemas from '../schemas.js';
import { type Site, VERSION } from '../site.js';
import { withWorks } from '../works.js';
import { integer, pageFrom, paging } from './parameters.js';

export function overviewRoutes({ browser, index, location, grobid }: Site): Route[] {
  const counts = keepCostly(() => browser.counts());
  const top = keepCostly(browser.top.bind(browser));
  return [
    route({
      name: 'status',
      method: 'GET',
      path: '/status',
      summary: 'The size of the store, and what the server accepts.',
      output: schemas.status,
      handle: async () => ({
        version: VERSION,
        store: parseLocation(location).kind,
        ...(await counts()),
        uploadBytes: LIMITS.bytes,
        readsPdf: grobid !== undefined,
      }),
    }),
    route({
      name: 'search',
      method: 'GET',
      path: '/search',
      summary: 'Finds works by words of their titles and authors, or by DOI or arXiv id.',
      input: z.object({ q: z.string().max(1000), ...paging }),
      output: schemas.results,
      async handle({ input }) {
        const complete = await index.refresh();
        const terms = searchTerms(input.q);
        const { items, next } = await pageFrom(input, (slice) => (terms ? browser.search(terms, slice) : []));
        return { items: (await withWorks(browser, items, (id) => id)).map(([, work]) => work), next, complete };
      },
    }),
    route({
      name: 'top',
      method: 'GET',
      path: '/top',
      summary: 'The works that the most traced papers of a span of years grew from, and those that they cite most.',
      input: z.object({
        since: integer(0, 9999).default(0),
        until: integer(0, 9999).default(9999),
        limit: paging.limit,
      }),
      output: schemas.top,
      async handle({ input: { since, until, limit } }) {
        const list = async (measure: 'inspired' | 'cited') => {
          const tallies = await withWorks(browser, await top(measure, { since, until }, limit), ({ id }) => id);
          return tallies.map(([{ count }, work]) => ({ count, work }));
        };
        return { inspiring: await list('inspired'), cited: await list('cited') };
      },
    }),
  ];
}
