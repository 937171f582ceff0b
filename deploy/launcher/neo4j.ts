import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import neo4j from 'neo4j-driver';
import { javaCommand, SHORT_RUN } from './java.js';
import { JavaServer } from './java-server.js';
import { LOOPBACK } from './ports.js';
import { type CommandLine, runProgram } from './program.js';
import { probeNeo4j } from './readiness.js';
import type { Security } from './security.js';
import { type Settings, writeSettings } from './settings.js';

export const NEO4J_USER = 'neo4j';

/** Also in compose.yaml. */
export const NEO4J_TUNING: Settings = {
  'dbms.usage_report.enabled': false,
  'client.allow_telemetry': false,
  'server.bolt.telemetry.enabled': false,
  'server.http.enabled': false,
  'server.memory.pagecache.size': '1g',
  'db.store.files.preallocate': false,
  'db.tx_log.preallocate': false,
  'db.tx_log.rotation.size': '32m',
  'db.tx_log.rotation.retention_policy': '2 files',
};

const OPENED_PACKAGES = ['java.nio', 'java.io', 'sun.nio.ch'].map(
  (name) => `--add-opens=java.base/${name}=ALL-UNNAMED`,
);

export interface Neo4jOptions {
  readonly home: string;
  readonly port: number;
  readonly security?: Security;
  readonly settings?: Settings;
}

/** Neo4j Community, with Bolt as its only listener. */
export function neo4jServer(options: Neo4jOptions): JavaServer {
  const { home, port, security } = options;
  const address = `bolt://${LOOPBACK}:${port}`;
  return new JavaServer({
    name: 'Neo4j',
    address,
    home,
    ports: [port],
    prepare: () => prepare(options),
    probe: () => (security ? probeSecured(address, security) : probeNeo4j(address)),
  });
}

async function prepare({ home, port, security, settings }: Neo4jOptions): Promise<CommandLine> {
  const conf = join(home, 'conf');
  await mkdir(conf, { recursive: true });
  await writeSettings(join(conf, 'neo4j.conf'), {
    ...NEO4J_TUNING,
    'server.default_listen_address': LOOPBACK,
    'server.default_advertised_address': LOOPBACK,
    'server.bolt.enabled': true,
    'server.bolt.listen_address': `${LOOPBACK}:${port}`,
    'server.bolt.advertised_address': `${LOOPBACK}:${port}`,
    // Without this, LOAD CSV reads any file that the user can.
    'server.directories.import': 'import',
    // The default makes every shutdown wait ten idle seconds.
    'internal.dbms.bolt.netty_server_shutdown_quiet_period': 0,
    'dbms.security.auth_enabled': security !== undefined,
    ...(security && tlsSettings(security)),
    ...settings,
  });
  if (security && !existsSync(join(home, 'data'))) await setPassword(home, security.password);
  const main = ['org.neo4j.server.CommunityEntryPoint', `--home-dir=${home}`, `--config-dir=${conf}`, '--console-mode'];
  return javaCommand('neo4j', ['-Xms512m', '-Xmx1g', '-Dfile.encoding=UTF-8', ...OPENED_PACKAGES, ...main]);
}

async function setPassword(home: string, password: string): Promise<void> {
  const args = [...SHORT_RUN, ...OPENED_PACKAGES, 'org.neo4j.cli.AdminTool', 'dbms', 'set-initial-password', password];
  await runProgram(await javaCommand('neo4j', args), { NEO4J_HOME: home, NEO4J_CONF: join(home, 'conf') });
}

function tlsSettings({ keyFile, certificateFile }: Security): Settings {
  return {
    'server.bolt.tls_level': 'REQUIRED',
    'dbms.ssl.policy.bolt.enabled': true,
    'dbms.ssl.policy.bolt.base_directory': dirname(keyFile),
    'dbms.ssl.policy.bolt.private_key': keyFile,
    'dbms.ssl.policy.bolt.public_certificate': certificateFile,
    'dbms.ssl.policy.bolt.client_auth': 'NONE',
  };
}

function probeSecured(address: string, { caFile, password }: Security): Promise<void> {
  return probeNeo4j(address, neo4j.auth.basic(NEO4J_USER, password), {
    encrypted: true,
    trust: 'TRUST_CUSTOM_CA_SIGNED_CERTIFICATES',
    trustedCertificates: [caFile],
  });
}
