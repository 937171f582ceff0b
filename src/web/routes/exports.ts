import { Readable } from 'node:stream';
import { z } from 'zod';
import { exportStore } from '../../exports/export-store.js';
import { EXPORT_FORMATS } from '../../exports/formats.js';
import { type Route, route } from '../route.js';
import type { Site } from '../site.js';
import { requireWork } from '../works.js';
import { id } from './parameters.js';

export function exportRoutes({ store, browser }: Site): Route[] {
  return [
    route({
      name: 'export',
      method: 'GET',
      path: '/export/:format',
      summary: "The store's source edges, or one paper's, as a file. BibTeX needs a paper.",
      input: z.object({ format: z.enum(EXPORT_FORMATS), paper: id.optional() }),
      output: z.string(),
      gives: 'text/plain',
      atOnce: 2,
      async handle({ input: { format, paper } }) {
        if (paper !== undefined) await requireWork(browser, paper);
        return Readable.from(exportStore(store, format, { paper }), { objectMode: false });
      },
    }),
  ];
}
