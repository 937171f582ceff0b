import { Neo4jError } from 'neo4j-driver';
import { HeadwaterError } from '../../errors.js';

const UNREACHABLE = /^(ServiceUnavailable|SessionExpired|N\/A)$/;
const PASSING =
  /^Neo\.TransientError\.|^Neo\.ClientError\.(Transaction|Cluster)\.|AuthorizationExpired|DatabaseError\.Transaction/;
const UNTRUSTED = /certificate/i;
const NOT_TLS = /wrong version number|packet length too long/i;

/** The driver wraps the reason for a failed connection in a paragraph of general advice. */
function reasonOf({ message }: Error): string {
  return message.replace(/^.*(Caused by|Socket responded with): /s, '').replace(/\.?\s*$/, '');
}

export function unavailable(address: string, reason: string, cause?: unknown): HeadwaterError {
  return new HeadwaterError('UNAVAILABLE', `Neo4j at ${address} is unavailable: ${reason}.`, { cause });
}

/** Says what an error from the driver means to the user. Any other error is returned as it is. */
export function explainFailure(cause: unknown, address: string): unknown {
  if (!(cause instanceof Neo4jError)) return cause;
  const { code } = cause;
  const reason = reasonOf(cause);
  const misconfigured = (fault: string) =>
    new HeadwaterError('CONFIGURATION', `Neo4j at ${address} ${fault}`, { cause });

  if (PASSING.test(code)) return unavailable(address, reason, cause);
  if (/Security\.(Unauthorized|AuthenticationRateLimit|CredentialsExpired)/.test(code)) {
    return misconfigured(`refused the login (${reason}). Check HEADWATER_NEO4J_USER and HEADWATER_NEO4J_PASSWORD.`);
  }
  if (code.includes('.Security.')) return misconfigured(`denied access: ${reason}.`);
  if (code.endsWith('.DatabaseNotFound')) return misconfigured('has no such database. Check HEADWATER_NEO4J_DATABASE.');
  if (!UNREACHABLE.test(code)) {
    return new HeadwaterError('STORE_WRITE', `Neo4j at ${address} failed: ${reason} (${code}).`, { cause });
  }
  if (UNTRUSTED.test(cause.message)) {
    return misconfigured(`has a certificate that is not trusted (${reason}). Check the host and HEADWATER_NEO4J_CA.`);
  }
  if (NOT_TLS.test(reason)) return misconfigured('does not use TLS. Drop +s from the URL, or turn TLS on.');
  if (/responded HTTP/.test(reason)) return misconfigured("answered in HTTP. Use Bolt's port, usually 7687.");
  if (/closed by server|before secure TLS/.test(reason)) {
    return unavailable(address, `${reason}. If this goes on, check whether it expects TLS (bolt+s://) or not`, cause);
  }
  return unavailable(address, reason, cause);
}
