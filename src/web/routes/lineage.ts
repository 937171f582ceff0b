import { z } from 'zod';
import { familyOf } from '../family.js';
import { pathBetween } from '../kinship.js';
import { type Route, route } from '../route.js';
import * as schemas from '../schemas.js';
import type { Site } from '../site.js';
import { requireWork } from '../works.js';
import { id, integer } from './parameters.js';

const expand = z
  .string()
  .regex(/^([\w-]{1,64}(,[\w-]{1,64}){0,59})?$/, 'It must be up to 60 ids, with commas between')
  .default('')
  .describe('Ids with commas between. Each gets its sources, and six more of its heirs every time that it is named.');

export function lineageRoutes({ browser }: Site): Route[] {
  return [
    route({
      name: 'lineage',
      method: 'GET',
      path: '/papers/:id/lineage',
      summary: "A work's strongest ancestors and descendants, for up to `up` and `down` generations.",
      input: z.object({ id, up: integer(0, 8).default(4), down: integer(0, 8).default(3), expand }),
      output: schemas.lineage,
      async handle({ input }) {
        const family = await familyOf(browser, input.id, { ...input, expand: input.expand.split(',') });
        if (family.works.length === 0) await requireWork(browser, input.id);
        return family;
      },
    }),
    route({
      name: 'path',
      method: 'GET',
      path: '/papers/:id/path/:to',
      summary: 'The strongest line of descent between two works, or else the lines from their common ancestor.',
      input: z.object({ id, to: id }),
      output: schemas.path,
      async handle({ input }) {
        await Promise.all([requireWork(browser, input.id), requireWork(browser, input.to)]);
        return pathBetween(browser, input.id, input.to);
      },
    }),
  ];
}
