import { HeadwaterError, messageOf } from '../../errors.js';
import type { KafkaSettings } from '../settings.js';

const LOST_CONNECTION = /Connection error|Closed connection|Not connected|timed out|timeout/i;
const REFUSED_SETTING =
  /^(INVALID_(REPLICATION_FACTOR|PARTITIONS|SESSION_TIMEOUT|CONFIG|TOPIC_EXCEPTION|GROUP_ID)|POLICY_VIOLATION|INCONSISTENT_GROUP_PROTOCOL)$/;

interface ClientError extends Error {
  /** The protocol's name for the error. */
  readonly type?: string;
  readonly errors?: readonly unknown[];
}

/** kafkajs wraps an error once for each layer that gave up on it. */
function rootOf(error: unknown): ClientError {
  if (!(error instanceof Error)) return new Error(messageOf(error));
  const inner = error.cause ?? (error as ClientError).errors?.[0];
  return inner instanceof Error ? rootOf(inner) : error;
}

export function typeOf(error: unknown): string {
  return rootOf(error).type ?? '';
}

/** Says what an error from kafkajs means to the user: wrong settings, or else an outage. */
export function explainFailure(cause: unknown, { brokers }: KafkaSettings): HeadwaterError {
  if (cause instanceof HeadwaterError) return cause;
  const { name, type = '', message } = rootOf(cause);
  const reason = message.replace(/^Connection error: /, '').replace(/[.\s]+$/, '');
  const kafka = `Kafka at ${brokers.join(',')}`;
  const misconfigured = (fault: string) => new HeadwaterError('CONFIGURATION', `${kafka} ${fault}`, { cause });

  if (/SASL/.test(name + type) && !LOST_CONNECTION.test(message)) {
    return misconfigured(`refused the login (${reason}). Check HEADWATER_KAFKA_SASL, _USER and _PASSWORD.`);
  }
  if (/certificate|altnames/i.test(message)) {
    return misconfigured(`has a certificate that is not trusted (${reason}). Check the host and HEADWATER_KAFKA_CA.`);
  }
  if (type.endsWith('AUTHORIZATION_FAILED')) return misconfigured(`denied access: ${reason}.`);
  if (REFUSED_SETTING.test(type)) return misconfigured(`refused a setting: ${reason}.`);
  const advice = /ECONNREFUSED/.test(message)
    ? ' Start it, or name another with --brokers.'
    : /Closed connection|secure TLS|ECONNRESET|timed out/.test(message)
      ? ' If this goes on, check whether it expects TLS or SASL.'
      : '';
  return new HeadwaterError('UNAVAILABLE', `${kafka} is unavailable: ${reason}.${advice}`, { cause });
}
