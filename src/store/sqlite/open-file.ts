import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HeadwaterError, messageOf } from '../../errors.js';
import { Connection } from './connection.js';
import { notAStore, RESULT, resultCode } from './failures.js';
import { formatVersion, migrate } from './schema.js';

export interface OpenFile {
  readonly connection: Connection;
  readonly lock?: Connection;
}

const WRITER_SETTINGS = `
  PRAGMA store.synchronous = FULL;
  PRAGMA store.cache_size = -32768;
  PRAGMA store.journal_size_limit = 67108864;
  PRAGMA wal_autocheckpoint = 8192`;

/** Long enough for one of two writers that start together to win. */
const LOCK_WAIT_MS = 250;
const SMALLEST_DATABASE_BYTES = 512;

/** Looks through a read-only connection, so that a file which is refused is not touched. */
function versionOnDisk(path: string): number {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (stats.isDirectory()) {
    throw new HeadwaterError('CONFIGURATION', `${path} is a folder. Name a file, such as ${join(path, 'graph.db')}.`);
  }
  if (!stats.isFile() || (stats.size > 0 && stats.size < SMALLEST_DATABASE_BYTES)) throw notAStore(path);
  const probe = new Connection(path, 'ro');
  try {
    return formatVersion(probe, path);
  } finally {
    probe.close();
  }
}

function makeFolderFor(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (cause) {
    throw new HeadwaterError('CONFIGURATION', `Cannot create the folder of ${path}: ${messageOf(cause)}`, { cause });
  }
}

/** An open transaction on an empty database beside the store: a file lock that the system drops with the process. */
function takeLock(path: string): Connection {
  let lock: Connection | undefined;
  try {
    lock = new Connection(`${realpathSync(path)}-lock`, 'rwc', LOCK_WAIT_MS);
    lock.exec('PRAGMA store.journal_mode = MEMORY; BEGIN IMMEDIATE');
    return lock;
  } catch (cause) {
    lock?.close();
    if (resultCode(cause) !== RESULT.busy) throw cause;
    throw new HeadwaterError(
      'STORE_LOCKED',
      `Another Headwater process is writing to ${path}. Wait for it, or use Neo4j to share a store.`,
      { cause },
    );
  }
}

export function openToWrite(path: string): OpenFile {
  versionOnDisk(path);
  makeFolderFor(path);
  const connection = new Connection(path, 'rwc');
  let lock: Connection | undefined;
  try {
    lock = takeLock(path);
    migrate(connection, path);
    connection.exec(WRITER_SETTINGS);
    return { connection, lock };
  } catch (error) {
    connection.close();
    lock?.close();
    throw error;
  }
}

export function openToRead(path: string): OpenFile {
  if (versionOnDisk(path) === 0) {
    throw new HeadwaterError('CONFIGURATION', `There is no store at ${path}. Make one with headwater trace --store.`);
  }
  // Unlike a read-only connection, this kind removes the -wal and -shm files when it is the last to close.
  const connection = new Connection(path, 'rw');
  connection.exec('PRAGMA query_only = ON');
  return { connection };
}

export function openInMemory(): OpenFile {
  const connection = new Connection(undefined, 'rwc');
  migrate(connection, 'memory');
  return { connection };
}
