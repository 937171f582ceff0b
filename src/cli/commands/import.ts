import { Command } from 'commander';
import { storeOption } from '../options.js';

export function importCommand(): Command {
  return new Command('import')
    .description('add a catalogue of works, with their abstracts and citation counts, to a store')
    .argument('<paths...>', 'DBLP-Citation-network or OpenAlex dumps, folders of them, or - for standard input')
    .addOption(storeOption().makeOptionMandatory())
    .action(async (paths: string[], { store }: { store: string }) => {
      const { importDumps } = await import('../import-dumps.js');
      process.exitCode = await importDumps(paths, store);
    });
}
