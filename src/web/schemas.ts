import { z } from 'zod';

const verdict = z.enum(['right', 'wrong']).describe("A user's verdict on the claim that the paper grew from the work.");
const score = z.number().describe('The calibrated probability that the work is a source.');

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({
    items: z.array(item),
    next: z.int().nullable().describe('The `cursor` of the next page, or null on the last.'),
  });

export const problem = z.object({ code: z.string(), message: z.string() });

export const status = z.object({
  version: z.string(),
  store: z.enum(['memory', 'file', 'neo4j']),
  papers: z.int().describe('Traced papers.'),
  works: z.int().describe('All works, traced or only cited.'),
  uploadBytes: z.int().describe('The largest upload.'),
  readsPdf: z.boolean(),
});

export const work = z.object({
  id: z.string(),
  title: z.string().nullable(),
  year: z.int().nullable(),
  yearEstimated: z.boolean(),
  authors: z.array(z.string()),
  venue: z.string().nullable(),
  doi: z.string().nullable(),
  arxiv: z.string().nullable(),
  traced: z.boolean().describe('False for a work known only from bibliographies.'),
  citedBy: z.int(),
  inspired: z.int().describe('How many papers grew from it.'),
});

export const results = pageOf(work).extend({
  complete: z.boolean().describe('False while the search index is catching up with the store.'),
});

const position = z.number().describe('How far through the text, from 0 to 1.');

export const paper = work.extend({
  text: z
    .object({
      key: z.string(),
      model: z.string(),
      abstract: z.string(),
      references: z.int(),
      parts: z.array(z.object({ kind: z.string(), position })).describe('Where each kind of section starts.'),
      warnings: z.array(z.string()),
    })
    .nullable()
    .describe('Null until the paper has been traced and scored.'),
});

export const quote = z.object({
  text: z.string(),
  start: z.int().describe('Where the citation marker lies in `text`, in UTF-16 code units.'),
  end: z.int(),
  section: z.string(),
  position,
});

export const reference = z.object({
  ref: z.string(),
  rank: z.int(),
  score,
  source: z.boolean().describe("The model's judgement."),
  verdict: verdict.nullable(),
  mentions: z.int(),
  work,
  printed: z.string().nullable().describe('The entry as printed, where the document has it.'),
  reasons: z.array(z.string()).describe('Given for sources and the top ten.'),
  quotes: z.array(quote).describe('Up to 50 citing sentences: the most telling first, then in document order.'),
});

export const branch = z.object({
  paper: z.string(),
  work: z.string(),
  score: score.nullable(),
  source: z.boolean().describe("The user's verdict, or else the model's."),
  verdict: verdict.nullable(),
  quote: z.string().nullable().describe('For a source, the most telling sentence that cites it.'),
});

export const citer = branch.omit({ paper: true, work: true }).extend({ paper: work });

export const lineage = z.object({
  works: z.array(work.extend({ sources: z.int().describe('How many it has, shown or not.') })),
  branches: z.array(branch),
  truncated: z.boolean().describe('Whether the limit on works left some out.'),
});

export const path = lineage.extend({
  meeting: z
    .string()
    .nullable()
    .describe('The older of the two papers, or else their common ancestor. Null if they are not related.'),
});

const tallies = z.array(z.object({ count: z.int(), work }));
export const top = z.object({ inspiring: tallies, cited: tallies });

export const arrival = z.object({
  paper: z.object({ id: z.string(), key: z.string(), title: z.string().nullable(), year: z.int().nullable() }),
  references: z.int(),
  sources: z.array(
    z.object({
      id: z.string(),
      title: z.string().nullable(),
      year: z.int().nullable(),
      score,
      quote: z.string().nullable(),
    }),
  ),
  warnings: z.array(z.string()),
});

export const feedItem = arrival.extend({ change: z.int().describe("Its place in the store's log.") });

export const correction = z.object({ paper: z.string(), work: z.string(), verdict });

export const namedQuery = z.object({
  name: z.string(),
  description: z.string(),
  cypher: z.string(),
  parameters: z.array(
    z.object({ name: z.string(), kind: z.enum(['paper', 'integer']), fallback: z.string().optional() }),
  ),
});

export const answer = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())),
  truncated: z.boolean(),
});

export type Page<Item> = { items: Item[]; next: number | null };
export type Problem = z.infer<typeof problem>;
export type Status = z.infer<typeof status>;
export type Work = z.infer<typeof work>;
export type Results = z.infer<typeof results>;
export type PaperPage = z.infer<typeof paper>;
export type Quote = z.infer<typeof quote>;
export type Reference = z.infer<typeof reference>;
export type Branch = z.infer<typeof branch>;
export type Citer = z.infer<typeof citer>;
export type Lineage = z.infer<typeof lineage>;
export type Path = z.infer<typeof path>;
export type Top = z.infer<typeof top>;
export type Arrival = z.infer<typeof arrival>;
export type FeedItem = z.infer<typeof feedItem>;
export type NamedQuery = z.infer<typeof namedQuery>;
export type Answer = z.infer<typeof answer>;
