import { existsSync } from 'node:fs';
import { parseLocation } from '../location.js';
import type { Neo4jStore } from '../neo4j/neo4j-store.js';
import { openStore } from '../open-store.js';
import type { SqliteStore } from '../sqlite/sqlite-store.js';
import type { Store } from '../store.js';
import type { Browser } from './browser.js';

/** The browser shares the store's connection, and ends with it. */
export async function browserOf(store: Store): Promise<Browser> {
  if ('server' in store) return new (await import('./neo4j-browser.js')).Neo4jBrowser((store as Neo4jStore).server);
  return new (await import('./sqlite-browser.js')).SqliteBrowser(store as SqliteStore);
}

/** Creates the store if it is new. A file's lock is left free, so only the browser may write through the result. */
export async function openToBrowse(location: string | undefined): Promise<Store> {
  const place = parseLocation(location);
  if (place.kind !== 'file') return openStore(location);
  await (await openStore(location, { readOnly: existsSync(place.path) })).close();
  return (await import('./sqlite-browser.js')).openBesideWriter(place.path);
}
