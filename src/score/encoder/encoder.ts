import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PreTrainedModel, PreTrainedTokenizer, Tensor } from '@huggingface/transformers';
import { z } from 'zod';
import { loadTransformers } from '../transformers.js';

const WEIGHTS = 'onnx/model_quantized.onnx';

export const encoderSchema = z.object({
  base: z.string(),
  dtype: z.literal('q8'),
  pooling: z.literal('first'),
  sha256: z.string(),
  /** How much of a view is read. */
  tokens: z.int().min(8),
  /** How many of the trees' best entries are read, and at most how many views of each. */
  head: z.int().min(0),
  views: z.int().min(1),
});

/** The cross-encoder. It reads one text at a time, as quantised scores would depend on their batch mates. */
export class Encoder {
  private constructor(
    private readonly model: PreTrainedModel,
    private readonly tokenise: (text: string) => Tensor,
  ) {}

  static async load(folder: string, { sha256, tokens, dtype }: z.infer<typeof encoderSchema>): Promise<Encoder> {
    if (hash('sha256', readFileSync(join(folder, WEIGHTS))) !== sha256) {
      throw new Error(`${join(folder, WEIGHTS)} is not the file that its bundle was trained with.`);
    }
    const { BertModel, BertTokenizer, Tensor } = await loadTransformers();
    const json = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const tokenizer: PreTrainedTokenizer = new BertTokenizer(json('tokenizer.json'), json('tokenizer_config.json'));
    const model = await BertModel.from_pretrained(folder, {
      dtype,
      local_files_only: true,
      // Each worker has an encoder of its own.
      session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 },
    });
    return new Encoder(model, (text) => {
      const ids = tokenizer.encode(text);
      // The library's own truncation would cut off the closing separator.
      ids.splice(tokens - 1, ids.length - tokens);
      return new Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]);
    });
  }

  /** The log-odds that a view is of a source, and the text's mean state. */
  async read(text: string): Promise<{ logOdds: number; embedding: Float32Array }> {
    const { logits, embedding } = await this.model({ input_ids: this.tokenise(text) });
    return { logOdds: logits.data[0], embedding: embedding.data };
  }
}
