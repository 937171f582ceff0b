import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import neo4j, { type Config, type Driver } from 'neo4j-driver';
import { HeadwaterError, messageOf } from '../../errors.js';
import { readSecret } from '../../secrets.js';

/** Each but the last defaults to its `HEADWATER_NEO4J_*` variable. */
export interface Neo4jSettings {
  /** `neo4j` when only a password is given. */
  readonly user?: string;
  readonly password?: string;
  /** The path of a PEM file with the authority to trust, in place of the system's. */
  readonly ca?: string;
  readonly database?: string;
  /** How long an ordinary transaction may run and hold its locks, in milliseconds. 20,000 by default. */
  readonly transactionTimeoutMs?: number;
}

const DRIVER_CONFIG: Config = {
  telemetryDisabled: true,
  userAgent: 'headwater',
  connectionTimeout: 4_000,
  connectionAcquisitionTimeout: 6_000,
  maxTransactionRetryTime: 2_000,
};

const variable = (name: string) => process.env[`HEADWATER_NEO4J_${name}`] || undefined;

export function databaseOf(settings: Neo4jSettings): string | undefined {
  return settings.database ?? variable('DATABASE');
}

function credentials(settings: Neo4jSettings) {
  const user = settings.user ?? variable('USER');
  const password = settings.password ?? readSecret('HEADWATER_NEO4J_PASSWORD');
  if (password !== undefined) return neo4j.auth.basic(user ?? 'neo4j', password);
  if (user === undefined) return undefined;
  throw new HeadwaterError(
    'CONFIGURATION',
    'A Neo4j user needs a password: set HEADWATER_NEO4J_PASSWORD or HEADWATER_NEO4J_PASSWORD_FILE.',
  );
}

function trusting(ca: string, url: URL): Config {
  if (!url.protocol.endsWith('+s:')) {
    throw new HeadwaterError('CONFIGURATION', 'HEADWATER_NEO4J_CA needs a bolt+s:// or neo4j+s:// URL.');
  }
  try {
    new X509Certificate(readFileSync(ca));
  } catch (cause) {
    const message = `HEADWATER_NEO4J_CA must name a PEM certificate file: ${messageOf(cause)}`;
    throw new HeadwaterError('CONFIGURATION', message, { cause });
  }
  return { encrypted: true, trust: 'TRUST_CUSTOM_CA_SIGNED_CERTIFICATES', trustedCertificates: [ca] };
}

export function createDriver(url: URL, settings: Neo4jSettings, config: Config): Driver {
  const ca = settings.ca ?? variable('CA');
  const trust = ca === undefined ? undefined : trusting(ca, url);
  // The driver takes encryption from the scheme or from its configuration, never both.
  const address = trust ? url.href.replace('+s:', ':') : url.href;
  return neo4j.driver(address, credentials(settings), { ...DRIVER_CONFIG, ...config, ...trust });
}
