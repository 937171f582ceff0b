import { HeadwaterError } from '../errors.js';

export type Location =
  | { readonly kind: 'memory' }
  | { readonly kind: 'file'; readonly path: string }
  | { readonly kind: 'neo4j'; readonly url: URL };

const NEO4J_SCHEME = /^(bolt|neo4j)(\+s|\+ssc)?$/;

const refuse = (message: string) => new HeadwaterError('CONFIGURATION', message);

/** No message repeats a URL, which may hold a password. */
export function parseLocation(location: string | undefined): Location {
  if (location === undefined) return { kind: 'memory' };
  if (location.trim() === '') throw refuse('The store location is empty. Give a file path or a bolt:// URL.');
  const scheme = /^\s*([a-z][a-z0-9+.-]+):\//i.exec(location)?.[1].toLowerCase();
  if (scheme === undefined) return { kind: 'file', path: location };
  if (!NEO4J_SCHEME.test(scheme)) {
    throw refuse(`A store is a file path, or a bolt:// or neo4j:// URL. ${scheme}:// is not supported.`);
  }
  if (location.includes('@')) {
    throw refuse('Keep credentials out of the store URL: set HEADWATER_NEO4J_USER and HEADWATER_NEO4J_PASSWORD.');
  }
  const url = URL.canParse(location) ? new URL(location) : undefined;
  if (!url?.hostname || url.pathname.length > 1 || url.search || url.hash) {
    throw refuse(`A Neo4j URL is ${scheme}://HOST:PORT and no more. HEADWATER_NEO4J_DATABASE names the database.`);
  }
  return { kind: 'neo4j', url };
}
