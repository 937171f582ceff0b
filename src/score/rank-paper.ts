import type { LinkedPaper } from '../link/change.js';
import { unpack } from '../packing.js';
import type { Paper } from '../read/paper.js';
import type { Encoder } from './encoder/encoder.js';
import { quoteEvidence } from './evidence.js';
import { tabulate } from './features/feature-table.js';
import { calibrate } from './model/calibration.js';
import type { Ensemble } from './model/ensemble.js';
import type { Ranking } from './ranking.js';
import { giveReasons } from './reasons.js';
import { rerank } from './rerank.js';
import { markSources } from './sources.js';
import { type Candidate, findCandidates } from './text/candidates.js';
import { warningsFor } from './warnings.js';

export const EDGES_EXPLAINED = 10;

/** All that a model reads of a paper, an item for each entry. Training exports exactly this. */
export interface Measured {
  readonly paper: Paper;
  readonly candidates: readonly Candidate[];
  readonly rows: readonly Float32Array[];
}

export function measurePaper({ document, features }: Pick<LinkedPaper, 'document' | 'features'>): Measured {
  const paper = unpack<Paper>(document);
  const candidates = findCandidates(paper);
  return {
    paper,
    candidates,
    rows: tabulate(candidates, features),
  };
}

export interface Models {
  readonly ensemble: Ensemble;
  readonly encoder?: Pick<Encoder, 'read'>;
}

export async function rankPaper(
  linked: LinkedPaper,
  { ensemble, encoder }: Models,
  explainedEdges = EDGES_EXPLAINED,
): Promise<Ranking> {
  const measured = measurePaper(linked);
  const { paper, candidates, rows } = measured;
  const { citations } = linked;
  const { reranker, calibration } = ensemble.bundle;
  const trees = ensemble.predict(rows, candidates);
  const { margins, lifts, explain } = reranker && encoder ? await rerank(measured, trees, reranker, encoder) : trees;
  const scores = calibrate(margins, calibration);
  const order = [...citations.keys()].sort(
    (a, b) => scores[b] - scores[a] || citations[b].emphasis - citations[a].emphasis,
  );

  const ordered = order.map((entry) => {
    const { ref, id, title = null, year = null, match, mentions } = citations[entry];
    return { ref, score: scores[entry], mentions, work: { id, title, year, match } };
  });
  const edges = markSources(ordered, linked.id, ensemble.bundle.sourceThreshold);
  const explained = edges.filter(({ rank, source }) => rank <= explainedEdges || source);
  const entries = explained.map(({ rank }) => order[rank - 1]);
  for (const [index, shap] of explain(entries, calibration.slope).entries()) {
    const entry = entries[index];
    explained[index].evidence = quoteEvidence(candidates[entry], ensemble.wording);
    explained[index].reasons = giveReasons(
      candidates[entry],
      rows[entry],
      shap,
      calibration.slope * (lifts?.[entry] ?? 0),
    );
  }

  const {
    header: { title = null, year = null },
    yearEstimated,
    unlinkedMarkers,
  } = paper;
  return {
    schema: 1,
    paper: { id: linked.id, key: linked.key, title, year, yearEstimated, unlinkedMarkers },
    model: { id: ensemble.bundle.id, profile: ensemble.bundle.profile },
    edges,
    warnings: warningsFor(paper),
  };
}
