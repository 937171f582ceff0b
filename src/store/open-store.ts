import { HeadwaterError } from '../errors.js';
import { parseLocation } from './location.js';
import type { Store } from './store.js';

export interface StoreOptions {
  /** Creates nothing and takes no lock, so it works beside a writer. A missing store is an error. */
  readonly readOnly?: boolean;
}

/** Opens the store in a file, at a Neo4j URL, or with no location in memory, and creates it if it is new. */
export async function openStore(location?: string, options: StoreOptions = {}): Promise<Store> {
  const place = parseLocation(location);
  if (place.kind === 'neo4j') throw new HeadwaterError('CONFIGURATION', 'Neo4j stores are not supported yet.');
  const { openSqliteStore } = await import('./sqlite/sqlite-store.js');
  return openSqliteStore(place.kind === 'file' ? place.path : undefined, options.readOnly ?? false);
}
