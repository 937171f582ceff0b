import { servicesDirectory } from './directories.js';
import { LaunchError } from './errors.js';
import { withLock } from './lock.js';
import { down, up } from './services.js';

const directory = servicesDirectory();

const commands = new Map<string, () => Promise<void>>([
  ['up', () => up(directory)],
  ['down', () => down(directory, { wipe: false })],
  ['down --wipe', () => down(directory, { wipe: true })],
]);

async function main(args: readonly string[]): Promise<number> {
  const command = commands.get(args.join(' '));
  if (!command) {
    console.error('Usage: npm run services:up | npm run services:down [-- --wipe]');
    return 2;
  }
  try {
    await withLock(directory, command);
    return 0;
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    console.error(error.message);
    return 1;
  }
}

process.exitCode = await main(process.argv.slice(2));
