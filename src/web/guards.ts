import { hash, timingSafeEqual } from 'node:crypto';
import { BlockList, isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { HeadwaterError } from '../errors.js';
import { readSecret } from '../secrets.js';
import { ApiError } from './problems.js';

export const SECURITY_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

const TOKEN = /^[!-~]{16,}$/;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

function isLoopback(host: string): boolean {
  const address = host.toLowerCase().replace(/^\[(.*)\]$/, '$1');
  const family = isIP(address);
  return family === 0 ? address === 'localhost' : LOOPBACK.check(address, family === 4 ? 'ipv4' : 'ipv6');
}

/** The token that callers must give, which only a server on loopback may go without. */
export function tokenFor(host: string): string | undefined {
  const token = readSecret('HEADWATER_TOKEN')?.trim();
  if (token === undefined ? isLoopback(host) : TOKEN.test(token)) return token;
  const fault =
    token === undefined
      ? `Listening on "${host}" opens the store to other machines, so it needs a token. Set HEADWATER_TOKEN or HEADWATER_TOKEN_FILE`
      : 'The token must be 16 or more ASCII characters without spaces. Set it';
  throw new HeadwaterError('CONFIGURATION', `${fault} to the output of: openssl rand -hex 24`);
}

/** Another site can point its own name at 127.0.0.1, and the browser then takes this server for that site. */
export function requireLocalName({ hostname }: FastifyRequest): void {
  if (isLoopback(hostname)) return;
  throw new ApiError('FORBIDDEN', 'Open this server as localhost. To reach it by another name, set HEADWATER_TOKEN.');
}

export function requireOwnPage({ headers, host, method }: FastifyRequest): void {
  const { origin, 'sec-fetch-site': site, 'sec-fetch-dest': destination } = headers;
  const followsLink = method === 'GET' && destination === 'document';
  const own =
    site === undefined
      ? origin === undefined || (URL.canParse(origin) && new URL(origin).host === host.toLowerCase())
      : site === 'same-origin' || site === 'none' || followsLink;
  if (!own) throw new ApiError('FORBIDDEN', "Other sites' pages cannot call this API.");
}

export function requireToken({ headers }: FastifyRequest, token: string): void {
  const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  if (timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', token, 'buffer'))) return;
  throw new ApiError('UNAUTHORIZED', 'This server needs its token, as Authorization: Bearer TOKEN.');
}
