import { Command } from 'commander';
import { STAGE_NAMES } from '../../service/stage-names.js';
import { grobidOption } from '../grobid-option.js';
import { withKafkaOptions, withLayoutOptions } from '../kafka-options.js';
import { withModelOptions } from '../model-options.js';
import { option, port, positiveNumber, storeOption } from '../options.js';
import type { RunFlags } from '../run-service.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'];

export function runCommand(): Command {
  const command = withModelOptions(new Command('run'))
    .description('trace the papers that arrive on Kafka, until stopped')
    .addOption(option('--stage <name>', 'run only this stage (default: all three)').choices(STAGE_NAMES))
    .addOption(storeOption().default('bolt://127.0.0.1:7687'))
    .addOption(grobidOption());
  return withLayoutOptions(withKafkaOptions(command))
    .addOption(
      option('--session-timeout <seconds>', 'how long a silent process keeps its partitions')
        .argParser(positiveNumber)
        .default(10),
    )
    .addOption(option('--http-host <host>', 'where /healthz, /readyz and /metrics listen (default: 127.0.0.1)'))
    .addOption(
      option('--http-port <port>', 'their port (default: 9464, or a free one if that is taken)').argParser(port),
    )
    .addOption(option('--log-level <level>', 'the least that is logged').choices(LOG_LEVELS).default('info'))
    .action(async (flags: RunFlags) => {
      const { runUntilStopped } = await import('../run-service.js');
      // A connection to a lost server must not hold the process.
      process.exit(await runUntilStopped(flags));
    });
}
