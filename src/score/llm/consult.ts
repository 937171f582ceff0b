import { mean } from '../../numbers.js';
import type { WorkFacts } from '../catalogue.js';
import { type Answer, LlmFailure } from './backend.js';
import type { LlmClient } from './client.js';
import type { Ranked } from './paper-text.js';
import { listwiseQuestion, pointwiseQuestion } from './prompts.js';
import type { LlmSettings } from './settings.js';

const SMALLEST_CONTEXT = 256;

/** The LLM's confidence, from 0 to 1, for each entry that it judged. */
export type Opinion = ReadonlyMap<number, number>;

/** `facts` has an item for each entry of the head. A prompt over the model's window is halved and sent again. */
export async function consult(
  client: LlmClient,
  ranked: Ranked,
  facts: readonly (WorkFacts | undefined)[],
  settings: LlmSettings,
): Promise<Opinion> {
  for (let { context } = settings; ; context = Math.floor(context / 2)) {
    try {
      if (settings.mode === 'pointwise') return await askEach(client, ranked, facts, { ...settings, context });
      return await client.ask(listwiseQuestion(ranked, context), (text) => parseList(text, ranked.order.length));
    } catch (error) {
      if (!(error instanceof LlmFailure) || error.kind !== 'too-long' || context < 2 * SMALLEST_CONTEXT) throw error;
    }
  }
}

/** Takes each `"b12": 0.9` wherever it stands, so a code fence, a preamble or a cut-off end does no harm. */
function parseList(answer: Answer['value'], entries: number): Opinion {
  const pairs = [...String(answer).matchAll(/\bb(\d+)["'\]]*\s*:\s*"?(\d*\.?\d+)/g)]
    .map(([, entry, confidence]) => [Number(entry), Number(confidence)] as const)
    .filter(([entry, confidence]) => entry < entries && confidence <= 1);
  if (pairs.length === 0) throw new LlmFailure('its answer names no reference with a confidence');
  return new Map([...Array.from({ length: entries }, (_, entry) => [entry, 0] as const), ...pairs]);
}

async function askEach(
  client: LlmClient,
  ranked: Ranked,
  facts: readonly (WorkFacts | undefined)[],
  { head, variants, context }: LlmSettings,
): Promise<Opinion> {
  const failed = new AbortController();
  const verdict = async (entry: number, place: number): Promise<[number, number]> => {
    const answers: number[] = [];
    for (let variant = 0; variant < variants; variant++) {
      const question = pointwiseQuestion(ranked, { entry, facts: facts[place], variant }, context);
      answers.push(await client.ask(question, Number, failed.signal));
    }
    return [entry, mean(answers, (answer) => answer)];
  };
  try {
    return new Map(await Promise.all(ranked.order.slice(0, head).map(verdict)));
  } catch (error) {
    failed.abort(error);
    throw error;
  }
}
