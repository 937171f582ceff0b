import { z } from 'zod';
import type { CatalogueRecord } from '../link/catalogue/record.js';
import { findArxiv, findDoi } from '../read/identifiers.js';
import {
  ABSTRACT_LENGTH,
  authorsOf,
  count,
  id,
  invertedIndex,
  lenient,
  listOf,
  name,
  text,
  title,
  year,
} from './fields.js';

const author = z.union([
  z.object({ name, org: name }),
  z.string().transform((each) => ({ name: name.parse(each), org: undefined })),
]);

const venue = z.union([
  z.object({ raw: name, name_d: name, name }).transform((each) => each.raw ?? each.name_d ?? each.name),
  name,
]);

/** A record of AMiner's DBLP-Citation-network, from version 10 on. */
export const dblpRecord: z.ZodType<CatalogueRecord | undefined> = z
  .object({
    id: lenient(id),
    _id: lenient(z.union([id, z.object({ $oid: id }).transform(({ $oid }) => $oid)])),
    title,
    authors: listOf(author),
    year,
    venue: lenient(venue),
    doi: name,
    url: listOf(name),
    abstract: text(ABSTRACT_LENGTH),
    indexed_abstract: lenient(z.object({ InvertedIndex: invertedIndex })),
    n_citation: count,
    references: listOf(id),
  })
  .transform((record) => {
    const key = record._id ?? record.id;
    if (key === undefined) return undefined;
    return {
      key: `dblp:${key}`,
      title: record.title?.replace(/(?<!\.)\.$/, ''),
      authors: authorsOf(record.authors.map(({ name, org }) => ({ name, institutions: [org] }))),
      year: record.year,
      venue: record.venue,
      doi: findDoi(record.doi ?? ''),
      arxiv: findArxiv([record.doi, ...record.url].join(' ')),
      abstract: record.abstract ?? record.indexed_abstract?.InvertedIndex,
      citations: record.n_citation,
      references: record.references.map((reference) => `dblp:${reference}`),
    };
  });
