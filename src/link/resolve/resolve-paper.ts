import type { ReadPaper } from '../../read/read-paper.js';
import type { Change, Citation, Work } from '../change.js';
import { compareAuthors } from './compare-authors.js';
import { Drafts } from './drafts.js';
import { findWork } from './find-work.js';
import { type Profile, profileOf } from './profile.js';
import type { WorkIndex } from './work-index.js';

export type Resolution = Pick<Change, 'paper' | 'replaces' | 'created' | 'updated' | 'citations'>;

/** The version of a paper that the graph holds now. */
export interface TracedVersion {
  readonly references: Int32Array;
  readonly sameOrigin: boolean;
}

/** Finds or drafts a work for a paper and for each of its entries. It changes nothing. */
export function resolvePaper(
  paper: ReadPaper,
  index: WorkIndex,
  versionOf: (node: number) => TracedVersion | undefined,
): Resolution {
  const drafts = new Drafts(index);
  const profiles = paper.entries.map(profileOf);
  const known = profiles.map((profile) => findWork(index, profile));
  const cited = new Set(known.flatMap((found) => (found ? [found.work.node] : [])));

  const header = { ...paper.header, yearEstimated: paper.yearEstimated };
  const profile = profileOf(header);
  const mayBeThisPaper = (work: Work): boolean => {
    const version = versionOf(work.node);
    return !version || isAnotherVersion({ profile, cited, entries: profiles }, work, version);
  };
  const own = findWork(index, profile, mayBeThisPaper) ?? drafts.create(header, profile, paper.digest);
  const replaces = versionOf(own.work.node) !== undefined;
  drafts.enrich(own.work, header, replaces);

  const heaviest = Math.max(0, ...paper.entries.map(({ weight }) => weight)) || 1;
  const citations = paper.entries.map((entry, position): Citation => {
    const { work, match } = known[position] ?? drafts.create(entry, profiles[position], `${own.work.id}|${entry.ref}`);
    if (match !== 'new' && match !== 'none') drafts.enrich(work, entry);
    return {
      ref: entry.ref,
      node: work.node,
      id: work.id,
      title: entry.title ?? work.title,
      year: entry.year ?? work.year,
      match,
      mentions: entry.mentions,
      emphasis: Math.round((1000 * entry.weight) / heaviest) / 1000,
    };
  });
  const { node, id } = own.work;
  return {
    paper: { node, id, match: own.match },
    replaces,
    created: drafts.created,
    updated: drafts.updated,
    citations,
  };
}

interface Arrival {
  readonly profile: Profile;
  readonly cited: ReadonlySet<number>;
  readonly entries: readonly Profile[];
}

/**
 * Parsers mistake a publisher's notice for the title, so unrelated papers can share a header.
 * One replaces another only when their bibliographies overlap too, or say too little to tell.
 */
function isAnotherVersion({ profile, cited, entries }: Arrival, work: Work, version: TracedVersion): boolean {
  const fewest = Math.min(entries.length, version.references.length);
  // Untitled entries never merge, so a bibliography without titles overlaps with none.
  const telling = Math.min(fewest, entries.filter(({ title }) => title).length);
  const overlap = version.references.filter((node) => cited.has(node)).length / Math.max(1, fewest);
  const other = profileOf(work);
  const sameIds = (['doi', 'arxiv'] as const)
    .filter((id) => profile[id] && other[id])
    .map((id) => profile[id] === other[id]);
  const authors = compareAuthors(profile, other);
  const sameHeader =
    sameIds.length > 0 ? sameIds.includes(true) : authors === 'same' || (authors === 'unknown' && version.sameOrigin);
  return sameHeader ? overlap >= 0.2 || telling < 5 || version.sameOrigin : overlap >= 0.6;
}
