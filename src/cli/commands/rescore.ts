import { Command } from 'commander';
import { withKafkaOptions } from '../kafka-options.js';
import { withModelOptions } from '../model-options.js';
import { formatOption, storeOption, topOption } from '../options.js';
import type { RescoreFlags } from '../rescore-store.js';

export function rescoreCommand(): Command {
  return withKafkaOptions(withModelOptions(new Command('rescore')))
    .description('apply a model to the stored papers, and write what changed; with --brokers, to Kafka too')
    .addOption(storeOption().makeOptionMandatory())
    .addOption(formatOption())
    .addOption(topOption())
    .action(async (flags: RescoreFlags) => {
      const { rescoreStore } = await import('../rescore-store.js');
      process.exitCode = await rescoreStore(flags);
    });
}
