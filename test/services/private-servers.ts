import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JavaServer } from '../../deploy/launcher/java-server.js';
import { KAFKA_USER, kafkaServer } from '../../deploy/launcher/kafka.js';
import { NEO4J_USER, neo4jServer } from '../../deploy/launcher/neo4j.js';
import { freePort } from '../../deploy/launcher/ports.js';
import type { Security } from '../../deploy/launcher/security.js';
import type { Settings } from '../../deploy/launcher/settings.js';
import { createCertificates } from './certificates.js';

export interface PrivateServer {
  /** `127.0.0.1:PORT` for Kafka, `bolt://127.0.0.1:PORT` for Neo4j. */
  readonly address: string;
  readonly logFile: string;
  pid(): number | undefined;
  /** SIGTERM. Resolves once the process is gone. */
  stop(): Promise<void>;
  /** SIGKILL. Resolves once the process is gone. */
  kill(): Promise<void>;
  /** On the same data and ports. Resolves once the server answers. */
  start(): Promise<void>;
  /** Kills the server and deletes its data. */
  dispose(): Promise<void>;
}

export interface SecuredServer extends PrivateServer {
  readonly user: string;
  readonly password: string;
  /** Path of the authority's certificate, in PEM. */
  readonly caFile: string;
}

export interface PrivateOptions {
  /** Server settings that replace the launcher's. */
  readonly settings?: Settings;
}

export async function startKafka({ settings }: PrivateOptions = {}): Promise<PrivateServer> {
  const home = await temporaryHome('kafka');
  return started(kafkaServer({ home, port: await freePort(), controllerPort: await freePort(), settings }));
}

export async function startNeo4j({ settings }: PrivateOptions = {}): Promise<PrivateServer> {
  return started(neo4jServer({ home: await temporaryHome('neo4j'), port: await freePort(), settings }));
}

/** SASL_SSL, with one user who can log in by PLAIN, SCRAM-SHA-256 and SCRAM-SHA-512. */
export async function startSecuredKafka({ settings }: PrivateOptions = {}): Promise<SecuredServer> {
  const home = await temporaryHome('kafka');
  const security = { ...(await newSecurity(home)), internalPort: await freePort() };
  const server = kafkaServer({ home, port: await freePort(), controllerPort: await freePort(), security, settings });
  return { ...(await started(server)), user: KAFKA_USER, password: security.password, caFile: security.caFile };
}

/** Requires a password, and TLS on Bolt. */
export async function startSecuredNeo4j({ settings }: PrivateOptions = {}): Promise<SecuredServer> {
  const home = await temporaryHome('neo4j');
  const security = await newSecurity(home);
  const server = neo4jServer({ home, port: await freePort(), security, settings });
  return { ...(await started(server)), user: NEO4J_USER, password: security.password, caFile: security.caFile };
}

function temporaryHome(name: string): Promise<string> {
  return mkdtemp(join(tmpdir(), `headwater-${name}-`));
}

async function newSecurity(home: string): Promise<Security> {
  return { ...(await createCertificates(join(home, 'tls'))), password: randomBytes(12).toString('hex') };
}

async function started(server: JavaServer): Promise<PrivateServer> {
  const { address, home } = server.recipe;
  const everything = { recursive: true, force: true, maxRetries: 5 };
  const abandon = (): void => {
    server.signal('SIGKILL');
    rmSync(home, everything);
  };
  const dispose = async (): Promise<void> => {
    await server.kill();
    await rm(home, everything);
    process.off('exit', abandon);
  };

  process.once('exit', abandon);
  await server.start().catch(async (error: unknown) => {
    await dispose();
    throw error;
  });
  return {
    address,
    logFile: server.logFile,
    pid: () => server.pid,
    stop: () => server.stop(),
    kill: () => server.kill(),
    start: () => server.start(),
    dispose,
  };
}
