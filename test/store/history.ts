import type { Change, LoggedChange, Work } from '../../src/link/change.js';
import { pack } from '../../src/packing.js';
import type { ScoredPaper } from '../../src/score/ranking.js';
import type { Store } from '../../src/store/store.js';

export function work(node: number, fields: Partial<Work> = {}): Work {
  return { node, id: `w${node}`, title: `Work ${node}`, authors: [], ...fields };
}

/** Change `number`, in which node `paper` cites the nodes `cited` as b0, b1 and so on. */
export function logged(
  number: number,
  paper: number,
  cited: number[],
  fields: Partial<Change> = {},
): LoggedChange<Change> {
  const change: Change = {
    number,
    digest: `digest ${number}`,
    origin: `origin ${paper}`,
    paper: { node: paper, id: `w${paper}`, match: 'new' },
    replaces: false,
    created: [],
    updated: [],
    citations: cited.map((node, index) => ({
      ref: `b${index}`,
      node,
      id: `w${node}`,
      match: 'title',
      mentions: index + 1,
      emphasis: 1,
    })),
    features: { degree: cited.map(() => null) },
    pageranks: (fields.created ?? []).map(({ node, id }) => [node, id, 1]),
    ...fields,
  };
  return { change, document: pack(JSON.stringify({ text: `Paper ${number}` })) };
}

/** Ranks the entries in their order. Those that score 0.3 or more are sources. */
export function scored({ change }: LoggedChange<Change>, scores: number[] = [], model = 'trees-1'): ScoredPaper {
  const edges = change.citations.map(({ ref, id, match, mentions }, index) => {
    const score = scores[index] ?? 1 / (index + 2 + change.number / 1009);
    const evidence = [{ section: 'Method', text: `We build on "${ref}".` }];
    const work = { id, title: null, year: null, match };
    return { ref, rank: index + 1, score, source: score >= 0.3, mentions, work, evidence };
  });
  const paper = { id: change.paper.id, key: 'key', title: null, year: null, yearEstimated: false, unlinkedMarkers: 0 };
  return {
    change: change.number,
    ranking: { schema: 1, paper, model: { id: model, profile: 'fast' }, edges, warnings: [] },
  };
}

/** A fictional history with new works, cited works that arrive later, replaced papers and shared authors. */
export function history(length: number, newWorks = 4): LoggedChange<Change>[] {
  let seed = 7;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const author = () => ({ given: `A${below(3)}`, family: `Family${below(length * newWorks)}` });
  const works: Work[] = [];
  const traced = new Set<number>();
  return Array.from({ length }, (_, index) => {
    const known = works.length;
    const created = Array.from({ length: newWorks }, (_, offset) => {
      const details = { authors: [author(), author(), author(), author()], venue: `Venue ${below(40)}`, year: 1990 };
      return work(known + offset, below(5) > 0 ? details : {});
    });
    works.push(...created);
    const paper = index % 3 === 2 ? below(known) : known;
    const old = works[paper];
    const authors = old.authors.length > 0 ? old.authors : [author()];
    works[paper] = {
      ...old,
      year: 2000 + below(20),
      authors: authors.map((each) => ({ ...each, institutions: [`Institute ${below(9)}`] })),
    };
    const earlier = Array.from({ length: Math.ceil(newWorks / 2) }, () => below(works.length));
    const cited = [...earlier, ...created.map(({ node }) => node)];
    const replaces = traced.has(paper);
    traced.add(paper);
    const pageranks = cited.map((node) => [node, `w${node}`, 1 + below(1e6) / 7001] as const);
    return logged(index + 1, paper, cited, { created, updated: [works[paper]], replaces, pageranks });
  });
}

/** Appends and ranks the changes, `size` at a time. */
export async function fill(store: Store, changes: readonly LoggedChange<Change>[], size = 16): Promise<void> {
  for (let start = 0; start < changes.length; start += size) {
    const batch = changes.slice(start, start + size);
    await store.append(batch);
    await store.saveRankings(batch.map((change) => scored(change)));
  }
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
