import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { deployDirectory } from './directories.js';
import { LaunchError } from './errors.js';
import { succeeds } from './program.js';

export const COMPOSE_FILE = 'compose.yaml';
export const COMPOSE_SERVERS: readonly string[] = ['kafka', 'neo4j'];

/** True where the Compose plugin is installed and an engine answers, unless HEADWATER_SERVICES is `java`. */
export async function usesDocker(): Promise<boolean> {
  return (
    process.env.HEADWATER_SERVICES !== 'java' &&
    (await succeeds({ command: 'docker', args: ['compose', 'version'] })) &&
    (await succeeds({ command: 'docker', args: ['info'] }))
  );
}

export async function compose(args: readonly string[]): Promise<void> {
  const file = join(deployDirectory, COMPOSE_FILE);
  const [code] = await once(spawn('docker', ['compose', '--file', file, ...args], { stdio: 'inherit' }), 'exit');
  if (code === 0) return;
  throw new LaunchError(
    'failed',
    `docker compose ${args[0]} failed. Set HEADWATER_SERVICES=java to do without Docker.`,
  );
}
