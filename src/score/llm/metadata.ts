import type { LinkedPaper } from '../../link/change.js';
import type { Entry } from '../../read/paper.js';
import type { Catalogue, WorkFacts } from '../catalogue.js';
import type { BundleModel } from '../model.js';
import { inert, type Ranked } from './paper-text.js';

const CANDIDATES = 5;
/** Mangled forms of one title reach this cosine, and other titles on its topic seldom do. */
const SAME_TITLE = 0.9;

interface Retrieval {
  readonly catalogue: Catalogue;
  readonly embed: BundleModel['embed'];
  readonly head: number;
}

/** The facts of each entry in the head: by id or, when those have no abstract, of the work with the nearest title. */
export async function retrieveHead(
  { citations }: LinkedPaper,
  { paper, order }: Ranked,
  { catalogue, embed, head }: Retrieval,
): Promise<(WorkFacts | undefined)[]> {
  const works = order.slice(0, head).map((entry) => ({ id: citations[entry].id, title: paper.entries[entry].title }));
  const byId = await catalogue.describeWorks(works.map(({ id }) => id));
  const found: (WorkFacts | undefined)[] = [];
  for (const { id, title } of works) {
    const own = byId.get(id);
    const similar = title && !own?.abstract ? await catalogue.findSimilarWorks(title, CANDIDATES) : [];
    const [wanted, ...others] =
      similar.length > 0 ? await embed([title ?? '', ...similar.map((work) => work.title ?? '')]) : [];
    const cosines = others.map((other) => dot(wanted, other) / Math.sqrt(dot(wanted, wanted) * dot(other, other)));
    found.push(similar[cosines.indexOf(Math.max(SAME_TITLE, ...cosines))] ?? own);
  }
  return found;
}

/**
 * Names come from the paper's own entry. The graph's may have come from another paper, whose text must not reach this
 * prompt, so it gives only numbers and an imported abstract. Counts are rounded so that a cached answer lasts.
 */
export function describeWork(
  { year, venue, authors }: Entry,
  facts: WorkFacts | undefined,
  abstractLength: number,
): string {
  const cited = (count?: number): string => (count ? `${Number(count.toPrecision(1))} citations` : 'citations unknown');
  const lines = [`Year: ${year ?? facts?.year ?? 'unknown'}`, `The work: ${cited(facts?.citations)}`];
  if (venue || facts?.venue) lines.push(`Venue ${inert(venue ?? '', 80)}: ${cited(facts?.venue?.citations)}`);
  for (const [index, { family }] of authors.slice(0, 3).entries()) {
    const known = facts?.authors.find(({ name }) => name.toLowerCase().endsWith(family.toLowerCase()));
    const institution = known?.institution ? `, at an institution with ${cited(known.institution.citations)}` : '';
    lines.push(`Author ${index + 1}, ${inert(family, 40)}: ${cited(known?.citations)}${institution}`);
  }
  if (facts?.abstract) lines.push(`Abstract: ${inert(facts.abstract, abstractLength)}`);
  return lines.join('\n');
}

function dot(left: Float32Array, right: Float32Array): number {
  return left.reduce((total, value, index) => total + value * right[index], 0);
}
