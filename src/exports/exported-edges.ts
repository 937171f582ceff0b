import type { Edge, Ranking } from '../score/ranking.js';
import type { Verdict } from '../store/browse/browser.js';
import { browserOf } from '../store/browse/open-browser.js';
import type { Store } from '../store/store.js';

export interface Selection {
  /** One paper's id. Without it, every traced paper. */
  readonly paper?: string;
  /** Every reference, not only the sources. */
  readonly all?: boolean;
}

/** A ranking's chosen edges, whose `source` is the user's verdict where there is one. */
export interface Exported extends Ranking {
  readonly edges: (Edge & { readonly verdict?: Verdict })[];
}

export async function* exportedRankings(store: Store, { paper, all }: Selection): AsyncGenerator<Exported> {
  const browser = await browserOf(store);
  const verdicts = new Map(
    (await browser.corrections(paper)).map((each) => [`${each.paper} ${each.work}`, each.verdict]),
  );
  for await (const stored of paper === undefined ? store.rankings() : [await browser.version(paper)]) {
    const ranking = stored?.ranking;
    if (!ranking) continue;
    const seen = new Set<string>();
    const edges = ranking.edges.map((edge) => {
      const verdict = verdicts.get(`${ranking.paper.id} ${edge.work.id}`);
      const source = verdict ? verdict === 'right' && !seen.has(edge.work.id) : edge.source;
      seen.add(edge.work.id);
      return { ...edge, source, verdict };
    });
    yield { ...ranking, edges: edges.filter(({ source }) => all || source) };
  }
}
