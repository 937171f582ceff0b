import { Command } from 'commander';
import type { FeatureFlags } from '../export-features.js';
import { labelsOption } from '../labelled-options.js';
import { option, switchOption } from '../options.js';

export function featuresCommand(): Command {
  return new Command('features')
    .description("stream papers through a new graph and export the labelled ones' features, for training")
    .argument('<paths...>', 'files or folders, in stream order')
    .addOption(labelsOption())
    .addOption(switchOption('--cold', 'link each paper into an empty graph'))
    .addOption(
      option('--recipe <names...>', 'also export what these published systems train on').choices([
        'toyota',
        'blackpearl',
      ]),
    )
    .action(async (paths: string[], flags: FeatureFlags) => {
      const { exportFeatures } = await import('../export-features.js');
      process.exitCode = await exportFeatures(paths, flags);
    });
}
