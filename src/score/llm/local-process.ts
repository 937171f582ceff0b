import { availableParallelism } from 'node:os';
import { isAbsolute } from 'node:path';
import type { DataType, Tensor } from '@huggingface/transformers';
import { messageOf } from '../../errors.js';
import { loadTransformers } from '../transformers.js';
import { type Answer, LlmFailure, probabilityOfYes, type Question, tooLong } from './backend.js';
import type { Reply } from './local.js';

const SPELLINGS = ['yes', 'Yes', ' yes', ' Yes', 'no', 'No', ' no', ' No'];

async function load(name: string, dtype: DataType): Promise<(question: Question) => Promise<Answer>> {
  const { AutoModelForCausalLM, AutoTokenizer, Tensor } = await loadTransformers();
  const options = { local_files_only: isAbsolute(name) };
  const session_options = { intraOpNumThreads: Number(process.env.OMP_NUM_THREADS) || availableParallelism() };
  const model = await AutoModelForCausalLM.from_pretrained(name, { ...options, dtype, session_options });
  const tokenizer = await AutoTokenizer.from_pretrained(name, options);
  if (!tokenizer.chat_template) throw new Error('it has no chat template, so it is no instruction model.');
  const verdicts = SPELLINGS.flatMap((token) => {
    const ids = tokenizer.encode(token, { add_special_tokens: false });
    return ids.length === 1 ? [{ token, id: ids[0] }] : [];
  });

  return async ({ prompt, kind, maxTokens }) => {
    const inputs = tokenizer.apply_chat_template([{ role: 'user', content: prompt }], {
      add_generation_prompt: true,
      return_dict: true,
    }) as { input_ids: Tensor };
    const length = inputs.input_ids.dims[1];
    if (length + maxTokens > model.config.max_position_embeddings) throw tooLong();
    if (kind === 'verdict') {
      const { logits } = await model({ ...inputs, num_logits_to_keep: new Tensor('int64', [1n], []) });
      const last = (logits as Tensor).slice(0, logits.dims[1] - 1).to('float32').data as Float32Array;
      return {
        value: probabilityOfYes(verdicts.map(({ token, id }) => ({ token, logprob: last[id] }))),
        tokens: length + 1,
      };
    }
    const all = (await model.generate({ ...inputs, max_new_tokens: maxTokens, do_sample: false })) as Tensor;
    const written = all.tolist()[0].slice(length) as bigint[];
    return { value: tokenizer.decode(written, { skip_special_tokens: true }), tokens: length + written.length };
  };
}

function reply(message: Reply): void {
  process.send?.(message);
}

// Ctrl-C reaches this process too, but the papers in flight still need it. It ends with its parent.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

try {
  const ask = await load(process.argv[2], process.argv[3] as DataType);
  process.on('message', (question: Question) =>
    ask(question).then(reply, (error: unknown) =>
      reply(
        error instanceof LlmFailure
          ? { failure: error.message, kind: error.kind }
          : { failure: 'its run failed', kind: 'unusable' },
      ),
    ),
  );
  reply({ value: 'ready' });
} catch (error) {
  reply({ failure: messageOf(error), kind: 'unusable' });
}
