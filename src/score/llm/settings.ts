import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { HeadwaterError } from '../../errors.js';

export const LLM_MODES = ['listwise', 'pointwise'] as const;

export interface LlmOptions {
  /** The endpoint's name for its model. With no `url`, an ONNX model's folder or its name on the Hugging Face Hub. */
  readonly model?: string;
  /** An OpenAI-compatible endpoint, such as `http://127.0.0.1:8080/v1`. Its key is read from HEADWATER_LLM_KEY. */
  readonly url?: string;
  /** `listwise` makes one request a paper. `pointwise` asks yes or no of each entry in the head. */
  readonly mode?: (typeof LLM_MODES)[number];
  /** For `pointwise`: how many of the best entries are asked about, and in how many wordings each, up to 3. */
  readonly head?: number;
  readonly variants?: number;
  /** The most tokens in one request and its answer. */
  readonly context?: number;
  /** The most tokens that this model may spend in all. */
  readonly budget?: number;
  readonly concurrency?: number;
  /** In seconds, for each attempt. */
  readonly timeout?: number;
  readonly retries?: number;
  /** The folder where answers are kept, or `none`. */
  readonly cache?: string;
  /** What a full endorsement adds, in log-odds. `headwater fit-llm` finds it. */
  readonly weight?: number;
  /** Which of a local model's ONNX files is loaded. */
  readonly dtype?: 'fp32' | 'fp16' | 'q8' | 'q4';
}

/** Fitted by `headwater fit-llm` to recorded answers of GPT-4o, as docs/llm.md describes. */
const DEFAULT_WEIGHT = 0.4;

const settingsSchema = z.object({
  model: z.string({ error: 'is needed by the llm profile' }).min(1),
  url: z
    .url({ protocol: /^https?$/, abort: true, error: 'must be an address such as http://127.0.0.1:8080/v1' })
    .refine((url) => !new URL(url).password && !new URL(url).username, 'must hold no key: set HEADWATER_LLM_KEY')
    .optional(),
  mode: z.enum(LLM_MODES).default('listwise'),
  head: z.int().min(3).default(10),
  variants: z.int().min(1).max(3).default(3),
  context: z.int().min(512).default(16_000),
  budget: z.int().positive().optional(),
  concurrency: z.int().positive().default(4),
  timeout: z.number().positive().max(86_400).default(120),
  retries: z.int().min(0).default(3),
  cache: z
    .string()
    .min(1)
    .default(join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'headwater', 'llm')),
  weight: z.number().min(0).max(10).default(DEFAULT_WEIGHT),
  dtype: z.enum(['fp32', 'fp16', 'q8', 'q4']).default('fp32'),
});

export type LlmSettings = z.infer<typeof settingsSchema>;

export function llmSettings(options: LlmOptions): LlmSettings {
  const { data, error } = settingsSchema.safeParse(options);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new HeadwaterError('CONFIGURATION', `--llm-${String(path[0])}: ${message}.`);
}
