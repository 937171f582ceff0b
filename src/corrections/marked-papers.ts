import { unpack } from '../packing.js';
import type { Paper } from '../read/paper.js';
import type { Edge, Ranking } from '../score/ranking.js';
import type { Browser, Verdict } from '../store/browse/browser.js';

export interface MarkedPaper {
  readonly paper: Paper;
  readonly ranking: Ranking;
  /** A work that is listed twice has its mark on both entries. */
  readonly marks: readonly { readonly edge: Edge; readonly verdict: Verdict }[];
}

/** Leaves out marks on works that the paper's current version no longer cites. */
export async function* markedPapers(browser: Browser): AsyncGenerator<MarkedPaper> {
  const verdicts = new Map<string, Map<string, Verdict>>();
  for (const { paper, work, verdict } of await browser.corrections()) {
    verdicts.set(paper, (verdicts.get(paper) ?? new Map()).set(work, verdict));
  }
  for (const [id, byWork] of verdicts) {
    const version = await browser.version(id);
    if (!version?.ranking) continue;
    const marks = version.ranking.edges.flatMap((edge) => {
      const verdict = byWork.get(edge.work.id);
      return verdict ? { edge, verdict } : [];
    });
    if (marks.length > 0) yield { paper: unpack<Paper>(version.document), ranking: version.ranking, marks };
  }
}
