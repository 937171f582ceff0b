import { Command } from 'commander';
import { withKafkaOptions, withLayoutOptions } from '../kafka-options.js';
import { formatOption, option, positiveInteger, probability, switchOption, topOption } from '../options.js';
import type { SubscribeFlags } from '../print-rankings.js';

export function subscribeCommand(): Command {
  const command = new Command('subscribe')
    .description('print the rankings that `run` publishes, as they come')
    .addOption(switchOption('--from-beginning', 'start with the oldest ranking, rather than the next to come'))
    .addOption(option('--limit <n>', 'exit after this many rankings').argParser(positiveInteger))
    .addOption(option('--min-score <score>', 'keep only the edges with at least this score').argParser(probability))
    .addOption(option('--max-rank <n>', 'keep only the edges of this rank or better').argParser(positiveInteger))
    .addOption(option('--group <name>', 'share the rankings with a consumer group, and resume where it left off'))
    .addOption(formatOption())
    .addOption(topOption());
  return withLayoutOptions(withKafkaOptions(command)).action(async (flags: SubscribeFlags) => {
    const { printRankings } = await import('../print-rankings.js');
    await printRankings(flags);
  });
}
