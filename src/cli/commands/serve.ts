import { Command } from 'commander';
import { grobidOption } from '../grobid-option.js';
import { withModelOptions } from '../model-options.js';
import { option, port, positiveNumber, storeOption } from '../options.js';
import type { ServeFlags } from '../serve-page.js';

export function serveCommand(): Command {
  return withModelOptions(new Command('serve'))
    .description('browse papers, their sources and their lineage in a web page, with an HTTP API')
    .argument('[paths...]', 'papers or folders of them to trace first')
    .addOption(storeOption('a SQLite file, or a bolt:// address of Neo4j (default: in memory only)'))
    .addOption(option('--host <host>', 'where to listen; beyond loopback, set HEADWATER_TOKEN').default('127.0.0.1'))
    .addOption(option('--port <port>', 'the port, or 0 for a free one').argParser(port).default(7410))
    .addOption(
      option('--timeout <seconds>', 'stop a Cypher query after this long').argParser(positiveNumber).default(10),
    )
    .addOption(grobidOption())
    .action(async (paths: string[], flags: ServeFlags) => {
      const { serveUntilStopped } = await import('../serve-page.js');
      process.exitCode = await serveUntilStopped(paths, flags);
    });
}
