import { z } from 'zod';
import { keyOf } from '../../files/read-files.js';
import { fullName } from '../../link/resolve/names.js';
import type { Description } from '../../read/paper.js';
import { isRefusal } from '../../refusal.js';
import type { Browser } from '../../store/browse/browser.js';
import { toArrival } from '../arrivals.js';
import { PaperText } from '../paper-text.js';
import { ApiError } from '../problems.js';
import { type Route, route } from '../route.js';
import * as schemas from '../schemas.js';
import type { Site } from '../site.js';
import { requireWork, withQuotes, withWorks } from '../works.js';
import { id, pageFrom, paging } from './parameters.js';

/** The document's own byline, where it has one, is better than the first that the graph saw. */
function asPrinted(work: schemas.Work, printed: Description | undefined): schemas.Work {
  const authors = printed?.authors.length ? printed.authors.map(fullName) : work.authors;
  return { ...work, authors, venue: printed?.venue ?? work.venue };
}

async function describePaper(browser: Browser, id: string): Promise<schemas.PaperPage> {
  const [work, text] = await Promise.all([requireWork(browser, id), PaperText.load(browser, id)]);
  if (!text) return { ...work, text: null };
  const { paper, model, edges, warnings } = text.ranking;
  const facts = { key: paper.key, model: model.id, references: edges.length, warnings };
  return { ...asPrinted(work, text.paper.header), text: { ...facts, abstract: text.abstract(), parts: text.parts() } };
}

async function listReferences(
  browser: Browser,
  input: { id: string; cursor?: number; limit: number },
): Promise<schemas.Page<schemas.Reference>> {
  const text = await PaperText.load(browser, input.id);
  if (!text) return requireWork(browser, input.id).then(() => ({ items: [], next: null }));
  const { items, next } = await pageFrom(input, ({ offset, limit }) =>
    text.ranking.edges.slice(offset, offset + limit),
  );
  const verdicts = new Map((await browser.corrections(input.id)).map(({ work, verdict }) => [work, verdict]));
  const entries = new Map(text.paper.entries.map((entry) => [entry.ref, entry]));
  const references = (await withWorks(browser, items, ({ work }) => work.id)).map(([edge, work]) => ({
    ref: edge.ref,
    rank: edge.rank,
    score: edge.score,
    source: edge.source,
    verdict: verdicts.get(work.id) ?? null,
    mentions: edge.mentions,
    work: asPrinted(work, entries.get(edge.ref)),
    printed: entries.get(edge.ref)?.raw ?? null,
    reasons: edge.reasons?.map((reason) => reason.text) ?? [],
    quotes: text.quotes(edge),
  }));
  return { items: references, next };
}

export function paperRoutes({ browser, uploads }: Site): Route[] {
  return [
    route({
      name: 'upload',
      method: 'POST',
      path: '/papers',
      summary: 'Traces one file into the store, and answers when its ranking is stored.',
      input: z.object({ name: z.string().min(1).max(255).default('upload').describe("The file's name.") }),
      takesFile: true,
      body: z.instanceof(Uint8Array).optional(),
      output: schemas.arrival,
      atOnce: 8,
      async handle({ input: { name }, body: bytes = new Uint8Array() }) {
        const result = await uploads.trace({ key: keyOf(name), origin: `upload:${name}`, bytes });
        if (isRefusal(result)) throw new ApiError(result.code, result.message);
        return toArrival(result);
      },
    }),
    route({
      name: 'paper',
      method: 'GET',
      path: '/papers/:id',
      summary: 'A work, with its abstract and outline if it is traced.',
      input: z.object({ id }),
      output: schemas.paper,
      handle: ({ input }) => describePaper(browser, input.id),
    }),
    route({
      name: 'references',
      method: 'GET',
      path: '/papers/:id/references',
      summary: "A paper's bibliography, best first, with the reasons and the citing sentences.",
      input: z.object({ id, ...paging }),
      output: schemas.pageOf(schemas.reference),
      handle: ({ input }) => listReferences(browser, input),
    }),
    route({
      name: 'citers',
      method: 'GET',
      path: '/papers/:id/citers',
      summary: 'The papers that grew from a work, or all that cite it, best first.',
      input: z.object({ id, only: z.enum(['heirs', 'all']).default('all'), ...paging }),
      output: schemas.pageOf(schemas.citer),
      async handle({ input }) {
        const { items, next } = await pageFrom(input, (slice) => browser.citersOf(input.id, input.only, slice));
        if (items.length === 0) await requireWork(browser, input.id);
        const citers = await withWorks(browser, await withQuotes(browser, items), ({ paper }) => paper);
        return { items: citers.map(([{ work: _, ...citing }, paper]) => ({ ...citing, paper })), next };
      },
    }),
  ];
}
