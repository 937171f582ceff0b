#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { type ErrorCode, HeadwaterError } from '../errors.js';
import { copyCommand } from './commands/copy.js';
import { correctionsCommand } from './commands/corrections.js';
import { cypherCommand } from './commands/cypher.js';
import { deadLettersCommand } from './commands/dead-letters.js';
import { evalCommand } from './commands/eval.js';
import { exportCommand } from './commands/export.js';
import { featuresCommand } from './commands/features.js';
import { fitLlmCommand } from './commands/fit-llm.js';
import { importCommand } from './commands/import.js';
import { promptsCommand } from './commands/prompts.js';
import { publishCommand } from './commands/publish.js';
import { removeCommand } from './commands/remove.js';
import { rescoreCommand } from './commands/rescore.js';
import { runCommand } from './commands/run.js';
import { serveCommand } from './commands/serve.js';
import { subscribeCommand } from './commands/subscribe.js';
import { traceCommand } from './commands/trace.js';
import { note } from './output/terminal.js';

const USAGE_ERRORS: readonly ErrorCode[] = [
  'CONFIGURATION',
  'BUNDLE_MISMATCH',
  'STORE_FORMAT',
  'STORE_LOCKED',
  'QUERY',
];

const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;
const program = new Command('headwater').description(description).version(version);
for (const command of [
  traceCommand(),
  runCommand(),
  publishCommand(),
  subscribeCommand(),
  deadLettersCommand(),
  serveCommand(),
  cypherCommand(),
  exportCommand(),
  importCommand(),
  rescoreCommand(),
  removeCommand(),
  copyCommand(),
  evalCommand(),
  featuresCommand(),
  correctionsCommand(),
  fitLlmCommand(),
  promptsCommand(),
])
  program.addCommand(command);
throwInsteadOfExiting(program);

// Every stored write is a transaction, so leaving at once, as when `head` has had enough, loses nothing.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  note(`headwater: the output cannot be written: ${error.message}`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  const status = report(error);
  // Results already written must reach their reader, and open connections must not hold the process.
  process.stdout.write('', () => process.exit(status));
}

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().showHelpAfterError('Add --help to see the usage.');
  for (const subcommand of command.commands) throwInsteadOfExiting(subcommand);
}

/** Returns the exit status. Only a fault in Headwater itself gets a stack trace. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof HeadwaterError || (error instanceof Error && 'syscall' in error))
    note(`headwater: ${error.message}`);
  else console.error(error);
  return error instanceof HeadwaterError && USAGE_ERRORS.includes(error.code) ? 2 : 1;
}
