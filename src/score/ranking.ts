import { z } from 'zod';
import { MATCHES } from '../link/change.js';

const evidenceSchema = z.object({
  section: z.string().describe('The heading that the sentence stands under.'),
  text: z.string(),
});

const reasonSchema = z.object({
  feature: z.string(),
  text: z.string(),
  weight: z.number().describe('What it added, in log-odds: for a feature of the trees, its SHAP value.'),
});

const edgeSchema = z.object({
  ref: z.string().describe("The entry's id in the document."),
  rank: z.int().min(1),
  score: z.number().min(0).max(1).describe('The calibrated probability that the work is a source.'),
  source: z.boolean(),
  mentions: z.int().min(0),
  work: z.object({ id: z.string(), title: z.string().nullable(), year: z.int().nullable(), match: z.enum(MATCHES) }),
  evidence: z.array(evidenceSchema).optional().describe('Given for the top ten edges.'),
  reasons: z.array(reasonSchema).optional().describe('Given for the top ten edges.'),
});

export const rankingSchema = z.object({
  schema: z.literal(1),
  paper: z.object({
    id: z.string(),
    key: z.string().describe("The caller's name for the paper."),
    title: z.string().nullable(),
    year: z.int().nullable(),
    yearEstimated: z.boolean(),
    unlinkedMarkers: z.int().min(0).describe('Citation markers that fit no entry, or more than one.'),
  }),
  model: z.object({ id: z.string(), profile: z.string() }),
  llm: z
    .object({
      model: z.string(),
      mode: z.string(),
      used: z.boolean().describe('False when the LLM failed, and the paper was ranked without it.'),
      weight: z.number().describe('What its answer counted for, in log-odds. 0 when it was not trusted.'),
    })
    .optional()
    .describe('Given by the llm profile.'),
  edges: z.array(edgeSchema).describe('Every bibliography entry, best first.'),
  warnings: z.array(z.string()),
});

export type Ranking = z.infer<typeof rankingSchema>;
export type Edge = z.infer<typeof edgeSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Reason = z.infer<typeof reasonSchema>;

/** A ranking, with the change that linked the version of the paper that it ranks. */
export interface ScoredPaper {
  readonly change: number;
  readonly ranking: Ranking;
}

/** What `score` needs of a store. */
export interface RankingSink {
  /**
   * Keeps each ranking, puts its scores on the paper's CITES edges and replaces its SOURCE edges, all or none.
   * A ranking of any but the paper's current version is skipped, and saving one again changes nothing.
   */
  saveRankings(papers: readonly ScoredPaper[]): Promise<void>;
}
