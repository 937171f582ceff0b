import { Command } from 'commander';
import { grobidOption } from '../grobid-option.js';
import { withModelOptions } from '../model-options.js';
import { formatOption, storeOption, switchOption, topOption } from '../options.js';
import type { TraceFlags } from '../trace-files.js';

export function traceCommand(): Command {
  return withModelOptions(new Command('trace'))
    .description("rank each paper's references by how likely it grew from them")
    .argument('<paths...>', 'TEI, JATS, S2ORC or PDF files, folders of them, or - for standard input')
    .addOption(storeOption('keep the graph in this SQLite file, or at a bolt:// address (default: in memory only)'))
    .addOption(grobidOption())
    .addOption(formatOption())
    .addOption(topOption())
    .addOption(switchOption('--watch', 'go on to trace files as they are added or changed'))
    .action(async (paths: string[], flags: TraceFlags) => {
      const { traceFiles } = await import('../trace-files.js');
      process.exitCode = await traceFiles(paths, flags);
    });
}
