import { z } from 'zod';
import { MATCHES } from '../../link/change.js';
import { LIMITS } from '../../read/limits.js';
import { SCHEMA } from './json.js';

const count = z.int().min(0);
const digest = z.string().regex(/^[0-9a-f]{32}$/);
const key = z.string().describe("The caller's name for the paper.");

const description = z.object({
  title: z.string().optional(),
  authors: z.array(z.object({ given: z.string(), family: z.string(), institutions: z.array(z.string()).optional() })),
  year: z.int().optional(),
  venue: z.string().optional(),
  doi: z.string().optional(),
  arxiv: z.string().optional(),
});

const entry = description.extend({
  ref: z.string(),
  analytic: z.boolean(),
  raw: z.string().optional(),
  mentions: count,
  weight: z.number().min(0).describe('Mentions, each divided by the size of its bracket.'),
});

export const readPaperSchema = z
  .object({
    schema: z.literal(SCHEMA),
    key,
    origin: digest.describe("A hash of the paper's Kafka key."),
    digest: digest.describe('A hash of the content.'),
    header: description,
    yearEstimated: z.boolean(),
    entries: z.array(entry).max(LIMITS.entries),
    citedTogether: z.array(z.array(count)).describe('For each sentence that cites several entries, their indexes.'),
  })
  .refine(({ entries }) => new Set(entries.map(({ ref }) => ref)).size === entries.length, 'two entries share a ref')
  .refine(
    ({ entries, citedTogether }) => citedTogether.every((group) => group.every((index) => index < entries.length)),
    'citedTogether names an entry that is not there',
  );

const citation = z.object({
  ref: z.string(),
  node: count,
  id: z.string(),
  title: z.string().optional(),
  year: z.int().optional(),
  match: z.enum(MATCHES),
  mentions: count,
  emphasis: z.number(),
});

export const linkedPaperSchema = z
  .object({
    schema: z.literal(SCHEMA),
    key,
    id: z.string().min(1),
    change: z.int().min(1).describe('The number of the change that linked this version of the paper.'),
    citations: z.array(citation).max(LIMITS.entries).describe("One for each entry, in the bibliography's order."),
    features: z.record(z.string(), z.array(z.number().nullable())).describe('A column for each graph feature.'),
  })
  .refine(
    ({ citations, features }) => Object.values(features).every(({ length }) => length === citations.length),
    'a feature does not have one value for each citation',
  );
