import type { Command } from 'commander';
import { option } from './options.js';

/** Adds the flags that `loadModel` reads. */
export function withModelOptions(command: Command): Command {
  return command
    .addOption(option('--profile <name>', 'the shipped model to score with (default: fast)'))
    .addOption(option('--bundle <folder>', 'a model bundle of your own training'));
}
