import { usesDocker } from '../../deploy/launcher/compose.js';
import { whyNoJavaServers } from './availability.js';
import { type RunningServer, type ServerName, startContainer } from './containers.js';
import { startKafka, startNeo4j } from './private-servers.js';

export interface Services {
  readonly brokers: string[];
  readonly neo4jUrl: string;
}

export interface AcquiredServices extends Services {
  /** Ends the servers that were started, and leaves alone those named by variables. */
  release(): Promise<void>;
}

export interface Unavailable {
  readonly unavailable: string;
}

const VARIABLES = { kafka: 'HEADWATER_TEST_BROKERS', neo4j: 'HEADWATER_TEST_NEO4J' } as const;
const ON_JAVA = { kafka: startKafka, neo4j: startNeo4j } as const;
const NAMES: readonly ServerName[] = ['kafka', 'neo4j'];

/** Each server from its variable if that is set, else from Docker, else from Java. */
export async function acquireServices(): Promise<AcquiredServices | Unavailable> {
  const allGiven = NAMES.every((name) => process.env[VARIABLES[name]]);
  const docker = !allGiven && (await usesDocker());
  const unavailable = allGiven || docker ? undefined : await whyNoJavaServers();
  if (unavailable) return { unavailable };

  const starts = NAMES.map((name) => acquire(name, docker));
  const release = async (): Promise<void> => {
    const outcomes = await Promise.allSettled(starts);
    await Promise.all(outcomes.map((outcome) => outcome.status === 'fulfilled' && outcome.value.dispose()));
  };
  try {
    const [kafka, neo4j] = await Promise.all(starts);
    return { brokers: kafka.address.split(',').map((broker) => broker.trim()), neo4jUrl: neo4j.address, release };
  } catch (error) {
    await release();
    throw error;
  }
}

async function acquire(name: ServerName, docker: boolean): Promise<RunningServer> {
  const address = process.env[VARIABLES[name]];
  if (address) return { address, dispose: async () => {} };
  return docker ? startContainer(name) : ON_JAVA[name]();
}
