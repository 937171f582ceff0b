import { Command } from 'commander';
import type { CorrectionFlags } from '../export-corrections.js';
import { formatOption, option, storeOption } from '../options.js';

export function correctionsCommand(): Command {
  return new Command('corrections')
    .description('list the edges marked right or wrong in the page, or export them for training')
    .addOption(storeOption().makeOptionMandatory())
    .addOption(option('--out <folder>', 'write the marked papers and their labels here, for npm run train'))
    .addOption(option('--with <folder>', 'with --out, add them to this training folder, which is left as it is'))
    .addOption(formatOption())
    .action(async (flags: CorrectionFlags) => {
      const { exportCorrections } = await import('../export-corrections.js');
      await exportCorrections(flags);
    });
}
