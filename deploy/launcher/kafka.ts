import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { KafkaConfig } from 'kafkajs';
import { javaCommand, SHORT_RUN } from './java.js';
import { JavaServer } from './java-server.js';
import { LOOPBACK } from './ports.js';
import { type CommandLine, runProgram } from './program.js';
import { probeKafka } from './readiness.js';
import type { Security } from './security.js';
import { type Settings, writeSettings } from './settings.js';

export const KAFKA_USER = 'headwater';

/** Also in compose.yaml. */
export const KAFKA_TUNING: Settings = {
  'offsets.topic.num.partitions': 2,
  'offsets.topic.replication.factor': 1,
  'transaction.state.log.num.partitions': 2,
  'transaction.state.log.replication.factor': 1,
  'transaction.state.log.min.isr': 1,
  'share.coordinator.state.topic.replication.factor': 1,
  'share.coordinator.state.topic.min.isr': 1,
  'group.initial.rebalance.delay.ms': 0,
  'group.min.session.timeout.ms': 1000,
  'num.network.threads': 2,
  'num.io.threads': 2,
  'background.threads': 2,
  'log.cleaner.dedupe.buffer.size': 16 * 1024 * 1024,
};

const LOGGING = ['-Dorg.slf4j.simpleLogger.defaultLogLevel=warn', '-Dorg.slf4j.simpleLogger.showDateTime=true'];

export interface KafkaOptions {
  readonly home: string;
  readonly port: number;
  readonly controllerPort: number;
  /** `port` then speaks SASL_SSL, and the broker talks to itself in plain text on `internalPort`. */
  readonly security?: Security & { readonly internalPort: number };
  readonly settings?: Settings;
}

/** One KRaft node, both broker and controller. */
export function kafkaServer(options: KafkaOptions): JavaServer {
  const { home, port, controllerPort, security } = options;
  const address = `${LOOPBACK}:${port}`;
  return new JavaServer({
    name: 'Kafka',
    address,
    home,
    ports: [port, controllerPort, ...(security ? [security.internalPort] : [])],
    prepare: () => prepare(options),
    probe: async () => probeKafka({ brokers: [address], ...(security && (await clientSecurity(security))) }),
  });
}

export function kafkaTool(mainClass: string, args: readonly string[]): Promise<CommandLine> {
  return javaCommand('kafka', [...SHORT_RUN, '-Xmx512m', ...LOGGING, mainClass, ...args]);
}

async function prepare(options: KafkaOptions): Promise<CommandLine> {
  const { home, security } = options;
  const file = join(home, 'server.properties');
  await writeSettings(file, {
    ...KAFKA_TUNING,
    'node.id': 1,
    'process.roles': 'broker,controller',
    'log.dirs': join(home, 'data'),
    ...listenerSettings(options),
    ...(security && (await securitySettings(security))),
    ...options.settings,
  });
  if (!existsSync(join(home, 'data', 'meta.properties'))) await format(file, security);
  return javaCommand('kafka', ['-Xms256m', '-Xmx768m', ...LOGGING, 'kafka.Kafka', file]);
}

async function format(file: string, security: Security | undefined): Promise<void> {
  const scramUsers = (security ? ['SCRAM-SHA-256', 'SCRAM-SHA-512'] : []).map(
    (mechanism) => `--add-scram=${mechanism}=[name=${KAFKA_USER},password=${security?.password}]`,
  );
  const args = ['format', `--config=${file}`, `--cluster-id=${randomBytes(16).toString('base64url')}`, ...scramUsers];
  await runProgram(await kafkaTool('kafka.tools.StorageTool', args));
}

function listenerSettings({ port, controllerPort, security }: KafkaOptions): Settings {
  const client = `CLIENT://${LOOPBACK}:${port}`;
  const advertised = security ? `${client},INTERNAL://${LOOPBACK}:${security.internalPort}` : client;
  const protocol = security ? 'SASL_SSL' : 'PLAINTEXT';
  return {
    listeners: `${advertised},CONTROLLER://${LOOPBACK}:${controllerPort}`,
    'advertised.listeners': advertised,
    'listener.security.protocol.map': `CLIENT:${protocol},INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT`,
    'inter.broker.listener.name': security ? 'INTERNAL' : 'CLIENT',
    'controller.listener.names': 'CONTROLLER',
    'controller.quorum.voters': `1@${LOOPBACK}:${controllerPort}`,
  };
}

async function securitySettings({ keyFile, certificateFile, password }: Security): Promise<Settings> {
  const plain = `org.apache.kafka.common.security.plain.PlainLoginModule required user_${KAFKA_USER}="${password}";`;
  const scram = 'org.apache.kafka.common.security.scram.ScramLoginModule required;';
  return {
    'ssl.keystore.type': 'PEM',
    'ssl.keystore.key': await readFile(keyFile, 'utf8'),
    'ssl.keystore.certificate.chain': await readFile(certificateFile, 'utf8'),
    'sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-256,SCRAM-SHA-512',
    'listener.name.client.plain.sasl.jaas.config': plain,
    'listener.name.client.scram-sha-256.sasl.jaas.config': scram,
    'listener.name.client.scram-sha-512.sasl.jaas.config': scram,
  };
}

async function clientSecurity({ caFile, password }: Security): Promise<Pick<KafkaConfig, 'ssl' | 'sasl'>> {
  return { ssl: { ca: await readFile(caFile) }, sasl: { mechanism: 'plain', username: KAFKA_USER, password } };
}
