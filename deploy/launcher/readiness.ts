import { Kafka, type KafkaConfig, logLevel } from 'kafkajs';
import neo4j, { type AuthToken, type Config } from 'neo4j-driver';
import { LaunchError } from './errors.js';
import { poll } from './poll.js';

const START_TIMEOUT_MS = 180_000;
const REQUEST_TIMEOUT_MS = 5_000;

/** Rejects unless the server can do real work. An open port is not enough. */
export type Probe = () => Promise<void>;

export async function untilAnswering(name: string, probe: Probe, alive: () => boolean = () => true): Promise<void> {
  let failure: Error | undefined;
  const answers = async (): Promise<boolean> => {
    try {
      await probe();
      return true;
    } catch (cause) {
      if (!alive()) throw new LaunchError('failed', `${name} ended before it answered.`, { cause });
      failure = cause as Error;
      return false;
    }
  };
  if (await poll(answers, START_TIMEOUT_MS)) return;
  const message = `${name} did not answer in ${START_TIMEOUT_MS / 1000} s: ${failure?.message}`;
  throw new LaunchError('failed', message, { cause: failure });
}

/** Describing a group needs the offsets topic and a loaded coordinator, which are the last things a broker gets. */
export async function probeKafka(client: KafkaConfig): Promise<void> {
  const admin = new Kafka({
    ...client,
    logLevel: logLevel.NOTHING,
    connectionTimeout: REQUEST_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    retry: { retries: 0 },
  }).admin({ retry: { retries: 0 } });
  try {
    await admin.connect();
    await admin.describeCluster();
    await admin.describeGroups(['headwater-readiness']);
  } finally {
    await admin.disconnect();
  }
}

export async function probeNeo4j(url: string, auth?: AuthToken, config: Config = {}): Promise<void> {
  const driver = neo4j.driver(url, auth, {
    ...config,
    connectionTimeout: REQUEST_TIMEOUT_MS,
    connectionAcquisitionTimeout: 2 * REQUEST_TIMEOUT_MS,
  });
  try {
    await driver.session().run('RETURN 1');
  } finally {
    await driver.close();
  }
}
