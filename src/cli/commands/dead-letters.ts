import { Command } from 'commander';
import { withKafkaOptions } from '../kafka-options.js';
import type { DeadLetterFlags } from '../manage-dead-letters.js';
import { formatOption, option } from '../options.js';

export function deadLettersCommand(): Command {
  return new Command('dead-letters')
    .description('look at the messages that `run` refused, and send them again')
    .addCommand(subcommand('list', 'show each dead letter and its cause').addOption(formatOption()))
    .addCommand(subcommand('replay', 'send dead letters back to the stage that refused them'))
    .addCommand(subcommand('discard', 'clear dead letters without sending them'));
}

function subcommand(name: 'list' | 'replay' | 'discard', description: string): Command {
  const command = new Command(name)
    .description(description)
    .argument('[names...]', 'only those with these ids or keys')
    .addOption(option('--code <code>', 'only those with this code, such as MALFORMED'));
  return withKafkaOptions(command).action(async (names: string[], flags: DeadLetterFlags) => {
    const actions = await import('../manage-dead-letters.js');
    await actions[name](names, flags);
  });
}
