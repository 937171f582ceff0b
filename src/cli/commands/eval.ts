import { Command } from 'commander';
import type { EvalFlags } from '../evaluate.js';
import { withModelOptions } from '../model-options.js';
import { formatOption, option } from '../options.js';

export function evalCommand(): Command {
  return withModelOptions(new Command('eval'))
    .description('measure MAP on PST-Bench, or write a KDD Cup submission')
    .argument('<folder>', 'PST-Bench: paper-xml/ and the paper_source_trace_*.json lists')
    .addOption(option('--rankings <file>', 'judge this output of trace --format jsonl, instead of tracing the papers'))
    .addOption(
      option('--split <name>', 'the list of papers; only train has answers')
        .choices(['train', 'valid', 'test'])
        .default('train'),
    )
    .addOption(option('--submission <file>', "write the scores in the competition's format"))
    .addOption(formatOption())
    .action(async (folder: string, flags: EvalFlags) => {
      const { evaluate } = await import('../evaluate.js');
      process.exitCode = await evaluate(folder, flags);
    });
}
