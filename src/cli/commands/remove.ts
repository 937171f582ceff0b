import { Command } from 'commander';
import { withKafkaOptions } from '../kafka-options.js';
import { storeOption } from '../options.js';
import type { RemoveFlags } from '../remove-papers.js';

export function removeCommand(): Command {
  return withKafkaOptions(new Command('remove'))
    .description("take papers' text, edges and rankings out of a store; with --brokers, out of Kafka too")
    .argument('<papers...>', 'titles or ids')
    .addOption(storeOption().makeOptionMandatory())
    .action(async (papers: string[], flags: RemoveFlags) => {
      const { removePapers } = await import('../remove-papers.js');
      await removePapers(papers, flags);
    });
}
