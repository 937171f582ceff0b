import { Command } from 'commander';
import type { FitFlags } from '../fit-llm.js';
import { withLabelledOptions } from '../labelled-options.js';
import { formatOption, option } from '../options.js';

export function fitLlmCommand(): Command {
  return withLabelledOptions(new Command('fit-llm'))
    .description('measure an LLM on labelled papers, and fit the weight of its answers')
    .addOption(option('--answers <file>', 'recorded listwise answers to use instead of asking'))
    .addOption(option('--out <file>', 'write the refitted out-of-fold scores here'))
    .addOption(formatOption())
    .action(async (paths: string[], flags: FitFlags) => {
      const { fitLlm } = await import('../fit-llm.js');
      await fitLlm(paths, flags);
    });
}
