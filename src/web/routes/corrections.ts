import { z } from 'zod';
import { ApiError } from '../problems.js';
import { type Route, route } from '../route.js';
import * as schemas from '../schemas.js';
import type { Site } from '../site.js';
import { id, pageFrom, paging } from './parameters.js';

const EDGE = { path: '/corrections/:paper/:work', input: z.object({ paper: id, work: id }) };

export function correctionRoutes({ browser }: Site): Route[] {
  return [
    route({
      name: 'corrections',
      method: 'GET',
      path: '/corrections',
      summary: "Every correction, or one paper's.",
      input: z.object({ paper: id.optional(), ...paging }),
      output: schemas.pageOf(schemas.correction),
      handle: ({ input }) =>
        pageFrom(input, async ({ offset, limit }) =>
          (await browser.corrections(input.paper)).slice(offset, offset + limit),
        ),
    }),
    route({
      ...EDGE,
      name: 'correct',
      method: 'PUT',
      summary: 'Says that the paper grew from the work (`right`), or did not (`wrong`).',
      body: schemas.correction.pick({ verdict: true }),
      output: schemas.correction,
      async handle({ input: { paper, work }, body: { verdict } }) {
        if (paper === work) throw new ApiError('BAD_REQUEST', 'A paper cannot be its own source.');
        const edges = (await browser.version(paper))?.ranking?.edges;
        if (!edges?.some((edge) => edge.work.id === work)) {
          throw new ApiError('NOT_FOUND', 'No traced paper with that id cites that work. It may have been replaced.');
        }
        await browser.saveCorrections([{ paper, work, verdict }]);
        return { paper, work, verdict };
      },
    }),
    route({
      ...EDGE,
      name: 'withdraw',
      method: 'DELETE',
      summary: 'Withdraws a correction, if there is one.',
      output: schemas.correction.omit({ verdict: true }),
      async handle({ input }) {
        await browser.dropCorrection(input.paper, input.work);
        return input;
      },
    }),
  ];
}
