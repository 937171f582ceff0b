import { parseLocation } from './location.js';
import type { Neo4jSettings } from './neo4j/settings.js';
import type { Store } from './store.js';

export interface StoreOptions extends Neo4jSettings {
  /** Creates nothing and takes no lock, so it works beside a writer. A missing store is an error. */
  readonly readOnly?: boolean;
  /** Makes a missing store an error for a writer too. */
  readonly existing?: boolean;
}

/** Opens the store in a file, at a Neo4j URL, or with no location in memory, and creates it if it is new. */
export async function openStore(location?: string, options: StoreOptions = {}): Promise<Store> {
  const place = parseLocation(location);
  const { readOnly = false } = options;
  if (options.existing) await (await openStore(location, { ...options, readOnly: true, existing: false })).close();
  if (place.kind === 'neo4j') {
    const { openNeo4jStore } = await import('./neo4j/neo4j-store.js');
    return openNeo4jStore(place.url, options, readOnly);
  }
  const { openSqliteStore } = await import('./sqlite/sqlite-store.js');
  return openSqliteStore(place.kind === 'file' ? place.path : undefined, readOnly);
}
