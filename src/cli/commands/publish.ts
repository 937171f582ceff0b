import { Command } from 'commander';
import { grobidOption } from '../grobid-option.js';
import { withKafkaOptions, withLayoutOptions } from '../kafka-options.js';
import type { PublishFlags } from '../publish-files.js';

export function publishCommand(): Command {
  const command = new Command('publish')
    .description('send papers to Kafka, for `run` to trace')
    .argument('<paths...>', 'TEI, JATS, S2ORC or PDF files, folders of them, or - for standard input')
    .addOption(grobidOption());
  return withLayoutOptions(withKafkaOptions(command)).action(async (paths: string[], flags: PublishFlags) => {
    const { publishFiles } = await import('../publish-files.js');
    process.exitCode = await publishFiles(paths, flags);
  });
}
