import { COMPOSE_FILE } from '../../deploy/launcher/compose.js';
import { deployDirectory } from '../../deploy/launcher/directories.js';
import { freePort, LOOPBACK } from '../../deploy/launcher/ports.js';

export type ServerName = 'kafka' | 'neo4j';

export interface RunningServer {
  readonly address: string;
  dispose(): Promise<void>;
}

/** One service of the Compose file, in a project of its own and on a free port. Resolves once it is healthy. */
export async function startContainer(name: ServerName): Promise<RunningServer> {
  const { DockerComposeEnvironment, Wait } = await import('testcontainers');
  const port = await freePort();
  const environment = await new DockerComposeEnvironment(deployDirectory, COMPOSE_FILE)
    .withEnvironment({ [`${name.toUpperCase()}_HOST_PORT`]: String(port) })
    .withWaitStrategy(`${name}-1`, Wait.forHealthCheck())
    .withStartupTimeout(180_000)
    .up([name]);
  return {
    address: `${name === 'neo4j' ? 'bolt://' : ''}${LOOPBACK}:${port}`,
    dispose: async () => {
      await environment.down({ removeVolumes: true });
    },
  };
}
