import { Command } from 'commander';
import { withLabelledOptions } from '../labelled-options.js';
import type { LabelledFlags } from '../labelled-papers.js';
import type { LlmFlags } from '../model-options.js';

export function promptsCommand(): Command {
  return withLabelledOptions(new Command('prompts'))
    .description("export labelled papers' pointwise prompts, for fine-tuning")
    .action(async (paths: string[], flags: LabelledFlags & LlmFlags) => {
      const { exportPrompts } = await import('../export-prompts.js');
      await exportPrompts(paths, flags);
    });
}
