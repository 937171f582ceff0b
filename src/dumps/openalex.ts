import { z } from 'zod';
import type { CatalogueRecord } from '../link/catalogue/record.js';
import { findArxiv, findDoi } from '../read/identifiers.js';
import { authorsOf, count, invertedIndex, lenient, listOf, name, title, year } from './fields.js';

const workKey = z
  .string()
  .regex(/openalex\.org\/W\d+$/)
  .transform((url) => `openalex:${url.slice(url.lastIndexOf('/') + 1)}`);

const named = lenient(z.object({ display_name: name }).transform(({ display_name }) => display_name));
const location = z.object({ source: named, landing_page_url: name });

/** A work of OpenAlex, from its snapshot or its API. */
export const openAlexRecord: z.ZodType<CatalogueRecord> = z
  .object({
    id: workKey,
    title,
    display_name: title,
    authorships: listOf(z.object({ author: named, raw_author_name: name, institutions: listOf(named) })),
    publication_year: year,
    primary_location: lenient(location),
    locations: listOf(location),
    host_venue: named,
    doi: name,
    abstract_inverted_index: invertedIndex,
    cited_by_count: count,
    referenced_works: listOf(workKey),
  })
  .transform((work) => ({
    key: work.id,
    title: work.title ?? work.display_name,
    authors: authorsOf(work.authorships.map((each) => ({ ...each, name: each.author ?? each.raw_author_name }))),
    year: work.publication_year,
    venue: work.primary_location?.source ?? work.host_venue,
    doi: findDoi(work.doi ?? ''),
    arxiv: findArxiv([work.doi, ...work.locations.map(({ landing_page_url }) => landing_page_url)].join(' ')),
    abstract: work.abstract_inverted_index,
    citations: work.cited_by_count,
    references: work.referenced_works,
  }));
