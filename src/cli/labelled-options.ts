import type { Command, Option } from 'commander';
import { withLlmOptions } from './model-options.js';
import { option, positiveInteger } from './options.js';

export function labelsOption(): Option {
  return option('--labels <file>', "a paper list in PST-Bench's format, with refs_trace").makeOptionMandatory();
}

/** Adds what `mapLabelled` reads, and the LLM's flags. */
export function withLabelledOptions(command: Command): Command {
  return withLlmOptions(command)
    .argument('<paths...>', 'files or folders, of which the labelled papers are used')
    .addOption(labelsOption())
    .addOption(
      option('--rankings <file>', "the earlier stages' out-of-fold scores, if the model learnt from these papers"),
    )
    .addOption(option('--limit <n>', 'use only the first so many papers').argParser(positiveInteger));
}
