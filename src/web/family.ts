import type { Browser, Citing } from '../store/browse/browser.js';
import type { Lineage } from './schemas.js';
import { withQuotes, withWorks } from './works.js';

const MOST_WORKS = 150;
/** Beyond the first generation, a tree grows by itself only until it has this many more works on each side. */
const DISTANT_WORKS = 8;
const HEIRS_AT_A_TIME = 6;
const HEIRS_OF_AN_HEIR = 2;

export interface Reach {
  readonly up: number;
  readonly down: number;
  /** Each gets its sources, and more of its heirs every time that it is named. */
  readonly expand: readonly string[];
}

/** The works with the source edges among them, or with those that `wanted` picks. */
export async function describeFamily(
  browser: Browser,
  ids: readonly string[],
  wanted: (citing: Citing) => boolean = () => true,
): Promise<Lineage> {
  const kept = ids.slice(0, MOST_WORKS);
  const [found, sources] = await Promise.all([withWorks(browser, kept, (id) => id), browser.sourcesOf(kept)]);
  const shown = new Set(found.map(([id]) => id));
  const among = sources.filter((citing) => shown.has(citing.paper) && shown.has(citing.work) && wanted(citing));
  return {
    works: found.map(([id, work]) => ({ ...work, sources: sources.filter(({ paper }) => paper === id).length })),
    branches: await withQuotes(browser, among),
    truncated: ids.length > kept.length,
  };
}

/** Adds a generation at a time to `family`. `relatives` gives the next one, best first. */
async function grow(
  family: Set<string>,
  root: string,
  generations: number,
  relatives: (ids: string[], first: boolean) => Promise<string[]>,
): Promise<void> {
  let room = DISTANT_WORKS;
  let latest = [root];
  for (let step = 0; step < generations && latest.length > 0 && room > 0; step++) {
    const fresh = [...new Set(await relatives(latest, step === 0))].filter((id) => !family.has(id));
    latest = step === 0 ? fresh : fresh.slice(0, room);
    if (step > 0) room -= latest.length;
    for (const id of latest) family.add(id);
  }
}

export async function familyOf(browser: Browser, root: string, { up, down, expand }: Reach): Promise<Lineage> {
  const sources = async (ids: string[]) => (await browser.sourcesOf(ids)).map(({ work }) => work);
  const heirs = async (ids: string[], limit: number) =>
    (await Promise.all(ids.map((id) => browser.citersOf(id, 'heirs', { offset: 0, limit }))))
      .flat()
      .sort((a, b) => (b.score ?? 0) - (a.score ?? 0))
      .map(({ paper }) => paper);

  const family = new Set([root]);
  await grow(family, root, up, sources);
  await grow(family, root, down, (ids, first) => heirs(ids, first ? HEIRS_AT_A_TIME : HEIRS_OF_AN_HEIR));
  for (const id of expand) {
    if (!family.has(id) || family.size > MOST_WORKS) continue;
    for (const source of await sources([id])) family.add(source);
    const fresh = (await heirs([id], family.size + HEIRS_AT_A_TIME)).filter((heir) => !family.has(heir));
    for (const heir of fresh.slice(0, HEIRS_AT_A_TIME)) family.add(heir);
  }
  return describeFamily(browser, [...family]);
}
