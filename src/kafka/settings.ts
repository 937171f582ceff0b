import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { HeadwaterError, messageOf } from '../errors.js';
import { readSecret } from '../secrets.js';

export const SASL_MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;
export type SaslMechanism = (typeof SASL_MECHANISMS)[number];

export const DEFAULT_BROKER = '127.0.0.1:9092';
export const DEFAULT_PREFIX = 'headwater';

/** How to reach Kafka. Each field defaults to its variable: `kafkaTls` to `HEADWATER_KAFKA_TLS`, and so on. */
export interface KafkaOptions {
  /** Each as `HOST:PORT`. */
  readonly brokers?: readonly string[];
  readonly topicPrefix?: string;
  readonly kafkaTls?: boolean;
  /** The path of a PEM file with the authority to trust, in place of the system's. It turns TLS on. */
  readonly kafkaCa?: string;
  readonly kafkaSasl?: SaslMechanism;
  readonly kafkaUser?: string;
  readonly kafkaPassword?: string;
}

export interface KafkaSettings {
  readonly brokers: readonly string[];
  readonly prefix: string;
  readonly tls: boolean | { readonly ca: Buffer };
  readonly sasl?: { readonly mechanism: SaslMechanism; readonly username: string; readonly password: string };
}

const variable = (name: string) => process.env[`HEADWATER_${name}`] || undefined;
const wrong = (message: string) => new HeadwaterError('CONFIGURATION', message);

export function kafkaSettings(options: KafkaOptions): KafkaSettings {
  const prefix = options.topicPrefix ?? variable('TOPIC_PREFIX') ?? DEFAULT_PREFIX;
  if (!/^[\w.-]{1,200}$/.test(prefix)) {
    throw wrong('A topic prefix is 1 to 200 letters, digits, dots, hyphens and underscores.');
  }
  return { brokers: brokersOf(options), prefix, tls: tlsOf(options), sasl: saslOf(options) };
}

function brokersOf({ brokers = (variable('BROKERS') ?? DEFAULT_BROKER).split(',') }: KafkaOptions): string[] {
  const addresses = brokers.map((broker) => broker.trim());
  const valid = (address: string): boolean => Number(/^[\w.-]+:([1-9]\d*)$/.exec(address)?.[1]) <= 65_535;
  // The message does not repeat the value, which may be a URL with a password.
  if (addresses.length === 0 || !addresses.every(valid)) throw wrong('Brokers are HOST:PORT, separated by commas.');
  return addresses;
}

function tlsOf(options: KafkaOptions): KafkaSettings['tls'] {
  const file = options.kafkaCa || variable('KAFKA_CA');
  if (file === undefined) return options.kafkaTls ?? tlsVariable();
  try {
    const ca = readFileSync(file);
    new X509Certificate(ca);
    return { ca };
  } catch (error) {
    throw wrong(`HEADWATER_KAFKA_CA must name a PEM certificate file: ${messageOf(error)}`);
  }
}

/** A misspelt value must not mean plain text. */
function tlsVariable(): boolean {
  const value = variable('KAFKA_TLS') ?? 'false';
  if (/^(1|true|yes|on)$/i.test(value)) return true;
  if (/^(0|false|no|off)$/i.test(value)) return false;
  throw wrong('HEADWATER_KAFKA_TLS must be true or false.');
}

function saslOf(options: KafkaOptions): KafkaSettings['sasl'] {
  const name = options.kafkaSasl || variable('KAFKA_SASL');
  const username = options.kafkaUser || variable('KAFKA_USER');
  const password = options.kafkaPassword ?? readSecret('HEADWATER_KAFKA_PASSWORD');
  if (name === undefined && username === undefined && password === undefined) return undefined;
  const mechanism = SASL_MECHANISMS.find((known) => known === name?.toLowerCase());
  if (!mechanism) throw wrong(`To log in to Kafka, set HEADWATER_KAFKA_SASL to one of ${SASL_MECHANISMS.join(', ')}.`);
  if (username === undefined || password === undefined) {
    throw wrong('SASL needs HEADWATER_KAFKA_USER, and HEADWATER_KAFKA_PASSWORD or HEADWATER_KAFKA_PASSWORD_FILE.');
  }
  return { mechanism, username, password };
}
