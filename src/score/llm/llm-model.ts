import { hash } from 'node:crypto';
import { basename, isAbsolute } from 'node:path';
import type { LinkedPaper } from '../../link/change.js';
import { unpack } from '../../packing.js';
import type { Paper } from '../../read/paper.js';
import { isRefusal } from '../../refusal.js';
import type { Catalogue } from '../catalogue.js';
import type { BundleModel, Model } from '../model.js';
import { EDGES_EXPLAINED } from '../rank-paper.js';
import type { Edge, Ranking } from '../ranking.js';
import { markSources } from '../sources.js';
import { LlmFailure } from './backend.js';
import { type Blend, blend } from './blend.js';
import { LlmClient } from './client.js';
import { consult } from './consult.js';
import { retrieveHead } from './metadata.js';
import { type LlmOptions, llmSettings } from './settings.js';

const MIN_LIFT = 0.05;

/** The `llm` profile: a bundle's ranking, then the LLM's opinion blended in. */
export async function withLlm(base: BundleModel, options: LlmOptions): Promise<Model> {
  const settings = llmSettings(options);
  const client = await LlmClient.open(settings);
  const { mode, head, variants, context, weight } = settings;
  const name = isAbsolute(settings.model) ? basename(settings.model) : settings.model;
  const digest = hash('sha256', JSON.stringify([base.id, name, mode, head, variants, context, weight]));
  const model = { id: `llm-${digest.slice(0, 10)}`, profile: 'llm' };

  async function improve(linked: LinkedPaper, ranking: Ranking, catalogue?: Catalogue): Promise<Ranking> {
    const without = { ...ranking, model, llm: { model: name, mode, used: false, weight: 0 } };
    if (ranking.edges.length < 2) return without;
    const entryOf = new Map(linked.citations.map(({ ref }, entry) => [ref, entry]));
    const order = ranking.edges.map(({ ref }) => entryOf.get(ref) as number);
    const edges: Edge[] = [];
    for (const [place, entry] of order.entries()) edges[entry] = ranking.edges[place];
    const ranked = { paper: unpack<Paper>(linked.document), order };
    const facts =
      mode === 'pointwise' && catalogue
        ? await retrieveHead(linked, ranked, { catalogue, head, embed: base.embed })
        : [];
    try {
      const blended = blend(
        edges.map(({ score }) => score),
        await consult(client, ranked, facts, settings),
        weight,
      );
      return {
        ...without,
        llm: { ...without.llm, used: true, weight: blended.weight },
        edges: markSources(reorder(edges, blended), linked.id, base.sourceThreshold),
      };
    } catch (error) {
      if (!(error instanceof LlmFailure)) throw error;
      return { ...without, warnings: [...ranking.warnings, `Ranked without the LLM: ${error.message}.`] };
    }
  }

  return {
    ...model,
    async rank(linked, catalogue) {
      const ranking = await base.explainAll(linked);
      if (isRefusal(ranking)) return ranking;
      const improved = await improve(linked, ranking, catalogue);
      return { ...improved, edges: improved.edges.map(briefBelowTheTop) };
    },
  };
}

function briefBelowTheTop(edge: Edge): Edge {
  const { evidence, reasons, ...brief } = edge;
  return edge.rank <= EDGES_EXPLAINED || edge.source ? edge : brief;
}

function reorder(edges: readonly Edge[], { scores, lifts }: Blend): Edge[] {
  return edges
    .map((edge, entry) => {
      const weight = Math.round(lifts[entry] * 1000) / 1000;
      const added =
        weight >= MIN_LIFT ? [{ feature: 'llm', text: 'the language model judges it a source', weight }] : [];
      const reasons = edge.reasons && [...edge.reasons, ...added].sort((a, b) => b.weight - a.weight);
      return { ...edge, score: scores[entry], ...(reasons && { reasons }) };
    })
    .sort((a, b) => b.score - a.score || a.rank - b.rank);
}
