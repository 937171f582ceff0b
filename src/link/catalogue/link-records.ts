import { hash } from 'node:crypto';
import type { Import, Listing, Work } from '../change.js';
import type { LinkState } from '../link-state.js';
import { Drafts } from '../resolve/drafts.js';
import { findWork } from '../resolve/find-work.js';
import { profileOf } from '../resolve/profile.js';
import type { CatalogueRecord } from './record.js';

/** Resolves each record that is new or changed, and adds it. Returns the change for the log, if there is any. */
export function linkRecords(state: LinkState, records: readonly CatalogueRecord[]): Import | undefined {
  const listings: Listing[] = [];
  const references = new Map<number, Set<number>>();
  const cite = (paper: number, work: number): void => {
    if (paper === work || state.versionOf(paper) !== 0) return;
    references.set(paper, (references.get(paper) ?? new Set<number>()).add(work));
  };

  for (const record of records) {
    const fingerprint = Number.parseInt(hash('sha1', JSON.stringify(record)).slice(0, 8), 16);
    if (state.listings.has(record.key, fingerprint)) continue;
    const work = resolveRecord(state, record);
    const awaited: string[] = [];
    for (const key of record.references) {
      const cited = state.listings.nodeOf(key);
      if (cited === undefined) awaited.push(key);
      else cite(work.node, cited);
    }
    const listing: Listing = {
      key: record.key,
      fingerprint,
      work,
      created: work.node >= state.works.size,
      gained: Math.max(0, record.citations - state.listings.citations(work.node)),
      abstract: state.listings.hasAbstract(work.node) ? undefined : record.abstract,
      awaited,
    };
    listings.push(listing);
    for (const citer of state.list(listing)) cite(citer, work.node);
  }
  if (listings.length === 0) return undefined;

  state.number += 1;
  const named = (node: number) => [node, state.works.idOf(node)] as const;
  const edges = [...references].map(([paper, works]) => [named(paper), [...works].map(named)] as const);
  return { kind: 'import', number: state.number, listings, edges };
}

function resolveRecord({ works, listings }: LinkState, record: CatalogueRecord): Work {
  const drafts = new Drafts(works);
  const profile = profileOf(record);
  const node = listings.nodeOf(record.key);
  const known = node === undefined ? findWork(works, profile)?.work : works.get(node);
  if (!known) return drafts.create(record, profile, record.key).work;
  drafts.enrich(known, record);
  return drafts.updated[0] ?? known;
}
