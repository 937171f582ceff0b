import { writeFile } from 'node:fs/promises';
import { HeadwaterError } from '../errors.js';
import { blended, type Case, fitWeight, precisionOf } from '../eval/fit-weight.js';
import { readRecordedAnswers } from '../eval/recorded-answers.js';
import { mean } from '../numbers.js';
import { LlmFailure } from '../score/llm/backend.js';
import { LlmClient } from '../score/llm/client.js';
import { consult, type Opinion } from '../score/llm/consult.js';
import { type LlmSettings, llmSettings } from '../score/llm/settings.js';
import { type Labelled, type LabelledFlags, mapLabelled } from './labelled-papers.js';
import { type LlmFlags, modelOptions } from './model-options.js';
import type { Format } from './options.js';
import { jsonLine, writeRows } from './output/rows.js';
import { count, note } from './output/terminal.js';

export interface FitFlags extends LabelledFlags, LlmFlags {
  readonly answers?: string;
  readonly out?: string;
  readonly format: Format;
}

type Asked = Case & { readonly key: string; readonly refs: readonly string[] };

export async function fitLlm(paths: readonly string[], flags: FitFlags): Promise<void> {
  const settings = llmSettings({ model: flags.answers, ...modelOptions(flags).llm });
  const ask = flags.answers === undefined ? await live(settings) : await recorded(flags.answers);
  const failures = new Map<string, number>();
  const askOne = async (labelled: Labelled): Promise<Asked> => {
    const { key, paper, scores, sources } = labelled;
    const opinion = sources.includes(true) ? await ask(labelled).catch(countFailure) : undefined;
    return { key, refs: paper.entries.map(({ ref }) => ref), scores, sources, opinion };
  };
  const countFailure = (error: unknown): undefined => {
    if (!(error instanceof LlmFailure)) throw error;
    failures.set(error.message, (failures.get(error.message) ?? 0) + 1);
  };
  const cases: Asked[] = [];
  for await (const asked of mapLabelled(paths, flags, askOne)) if (asked.sources.includes(true)) cases.push(asked);
  for (const [cause, papers] of failures) note(`The LLM failed on ${count(papers, 'paper')}: ${cause}.`);
  if (!cases.some(({ opinion }) => opinion))
    throw new HeadwaterError('UNAVAILABLE', 'The LLM judged no labelled paper.');

  const { weight, outOfFold } = fitWeight(cases);
  const systems: Record<string, (each: Case, index: number) => readonly number[]> = {
    'without the LLM': ({ scores }) => scores,
    'the LLM alone': ({ scores, opinion }) => scores.map((_, entry) => opinion?.get(entry) ?? -1),
    [`at weight ${settings.weight}`]: (each) => blended(each, settings.weight),
    'refitted, out of fold': (_, index) => outOfFold[index],
  };
  const rows = Object.entries(systems).map(([system, scoresOf]) => ({ system, ...compare(cases, scoresOf) }));
  await writeRows(['system', 'papers', 'map', 'gain', 'low', 'high'], rows, flags.format);
  note(
    weight > 0 ? `Use --llm-weight ${weight}.` : 'This LLM does not improve these rankings. Use --profile standard.',
  );
  if (flags.out) {
    const edgesOf = ({ refs }: Asked, index: number) =>
      refs.map((ref, entry) => ({ ref, score: outOfFold[index][entry] }));
    await writeFile(
      flags.out,
      cases.map((each, index) => jsonLine({ paper: { key: each.key }, edges: edgesOf(each, index) })),
    );
  }
}

async function live(settings: LlmSettings): Promise<(paper: Labelled) => Promise<Opinion>> {
  const client = await LlmClient.open(settings);
  return async (paper) =>
    consult(client, paper, settings.mode === 'pointwise' ? await paper.retrieve(settings.head) : [], settings);
}

async function recorded(path: string): Promise<(paper: Labelled) => Promise<Opinion>> {
  const answers = await readRecordedAnswers(path);
  return async ({ key, paper }) => {
    const answer = answers.get(key);
    if (!answer) throw new LlmFailure('no answer is recorded');
    return new Map(paper.entries.map(({ ref }, entry) => [entry, Object.hasOwn(answer, ref) ? answer[ref] : 0]));
  };
}

/** MAP, and its gain over the scores without the LLM, with the paired 95% interval. */
function compare(cases: readonly Case[], scoresOf: (each: Case, index: number) => readonly number[]): object {
  const precisions = cases.map((each, index) => precisionOf(each, scoresOf(each, index)));
  const gains = cases.map((each, index) => precisions[index] - precisionOf(each, each.scores));
  const gain = mean(gains, (each) => each);
  const margin = 1.96 * Math.sqrt(mean(gains, (each) => (each - gain) ** 2) / gains.length);
  return { papers: cases.length, map: mean(precisions, (each) => each), gain, low: gain - margin, high: gain + margin };
}
