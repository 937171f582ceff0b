import { pointwiseQuestion } from '../score/llm/prompts.js';
import { llmSettings } from '../score/llm/settings.js';
import { type Labelled, type LabelledFlags, mapLabelled } from './labelled-papers.js';
import { type LlmFlags, modelOptions } from './model-options.js';
import { jsonLine } from './output/rows.js';
import { print } from './output/terminal.js';

/** Writes a line for each pointwise prompt that the LLM stage would send, with its label. */
export async function exportPrompts(paths: readonly string[], flags: LabelledFlags & LlmFlags): Promise<void> {
  const { head, variants, context } = llmSettings({ ...modelOptions(flags).llm, model: 'none' });
  async function linesOf(labelled: Labelled): Promise<string[]> {
    const { key, paper, order, sources } = labelled;
    const facts = await labelled.retrieve(head);
    return order.slice(0, head).flatMap((entry, place) =>
      Array.from({ length: variants }, (_, variant) => {
        const { prompt } = pointwiseQuestion(labelled, { entry, facts: facts[place], variant }, context);
        return jsonLine({ key, ref: paper.entries[entry].ref, source: sources[entry], prompt });
      }),
    );
  }
  for await (const lines of mapLabelled(paths, flags, linesOf)) await print(lines.join(''));
}
