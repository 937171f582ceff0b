import { z } from 'zod';
import { HeadwaterError } from '../../errors.js';
import { readSecret } from '../../secrets.js';
import {
  type Answer,
  type Backend,
  LlmFailure,
  probabilityOfYes,
  type Question,
  timedOut,
  tooLong,
} from './backend.js';
import type { LlmSettings } from './settings.js';

const MAX_REPLY_BYTES = 2 ** 20;
const OVER_CONTEXT = /context[ _](length|size|window)|too (long|many tokens)|maximum.{0,40}tokens/i;

const tokensSchema = z.array(z.object({ token: z.string(), logprob: z.number() }));

const choiceSchema = z.object({
  message: z.object({ content: z.string().nullish() }),
  logprobs: z
    .object({ content: z.array(z.object({ top_logprobs: tokensSchema })) })
    .optional()
    .catch(undefined),
});

const replySchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z
    .object({ total_tokens: z.number().min(0) })
    .optional()
    .catch(undefined),
});

/** A server that speaks OpenAI's chat completions. */
export function endpointBackend(base: string, { model, timeout }: LlmSettings): Backend {
  const url = new URL(base);
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '/chat/completions');
  const key = readSecret('HEADWATER_LLM_KEY')?.trim();
  if (key && /[^!-~]/.test(key))
    throw new HeadwaterError('CONFIGURATION', 'HEADWATER_LLM_KEY has a space or an odd character.');

  async function ask({ prompt, kind, maxTokens }: Question): Promise<Answer> {
    const request = {
      model,
      messages: [{ role: 'user', content: prompt }],
      temperature: 0,
      max_tokens: maxTokens,
      ...(kind === 'verdict' && { logprobs: true, top_logprobs: 20 }),
    };
    const signal = AbortSignal.timeout(Math.ceil(timeout * 1000));
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify(request),
        redirect: 'manual',
        signal,
      });
      const text = await textOf(response);
      if (!response.ok) throw failureOf(response, text);
      return answerOf(text, kind);
    } catch (error) {
      if (error instanceof LlmFailure) throw error;
      throw signal.aborted ? timedOut(timeout) : new LlmFailure('its endpoint cannot be reached', 'busy');
    }
  }
  return { name: `${url.href} ${model}`, ask };
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new LlmFailure('its reply is over 1 MiB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function failureOf({ status, headers }: Response, text: string): LlmFailure {
  const message = `its endpoint answered ${status}`;
  if (status === 413 || (status !== 429 && OVER_CONTEXT.test(text))) return tooLong();
  if (status === 401 || status === 403) return new LlmFailure(`${message}; check HEADWATER_LLM_KEY`, 'refused');
  if (status === 404) return new LlmFailure(`${message}; check --llm-url and --llm-model`, 'refused');
  if (status < 500 && status !== 408 && status !== 429) return new LlmFailure(message, 'refused');
  const after = headers.get('retry-after') ?? '';
  const wait = /^[\d.]+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - Date.now();
  return new LlmFailure(message, 'busy', Number.isNaN(wait) ? undefined : Math.max(0, wait));
}

function answerOf(text: string, kind: Question['kind']): Answer {
  let reply: z.infer<typeof replySchema>;
  try {
    reply = replySchema.parse(JSON.parse(text));
  } catch {
    throw new LlmFailure('its reply is not a chat completion');
  }
  const [{ message, logprobs }] = reply.choices;
  const tokens = reply.usage?.total_tokens;
  if (kind === 'text') return { value: message.content ?? '', tokens };
  const first = logprobs?.content[0]?.top_logprobs ?? [];
  if (first.length === 0) throw new LlmFailure('it gave no log-probabilities; use --llm-mode listwise');
  return { value: probabilityOfYes(first), tokens };
}
