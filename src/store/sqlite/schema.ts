import { HeadwaterError } from '../../errors.js';
import { BROWSE_SCHEMA } from '../browse/sqlite-schema.js';
import type { Connection } from './connection.js';
import { notAStore } from './failures.js';

/** "HWTR" in ASCII. */
const APPLICATION_ID = 0x48575452;

export const NAME_TABLES = { Author: 'authors', Venue: 'venues', Institution: 'institutions' } as const;

/** A file's `user_version` counts the steps it has had. A released step never changes. */
const MIGRATIONS = [
  `CREATE TABLE store.changes (
     number INTEGER PRIMARY KEY, digest TEXT NOT NULL, history TEXT NOT NULL,
     change BLOB NOT NULL, document BLOB NOT NULL) STRICT;
   CREATE INDEX store.changes_by_digest ON changes (digest);
   CREATE TABLE store.rankings (change INTEGER PRIMARY KEY, ranking BLOB NOT NULL) STRICT;
   CREATE TABLE store.checkpoint (slot INTEGER PRIMARY KEY CHECK (slot = 1), manifest TEXT NOT NULL) STRICT;
   CREATE TABLE store.checkpoint_chunks (key TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

   CREATE TABLE store.papers (
     node INTEGER PRIMARY KEY, id TEXT NOT NULL, title TEXT, year INTEGER, year_estimated INTEGER NOT NULL,
     doi TEXT, arxiv TEXT, venue INTEGER) STRICT;
   CREATE INDEX store.papers_by_id ON papers (id);
   CREATE TABLE store.pageranks (paper INTEGER PRIMARY KEY, pagerank REAL NOT NULL) STRICT;
   CREATE TABLE store.traced (paper INTEGER PRIMARY KEY, change INTEGER NOT NULL UNIQUE) STRICT;
   CREATE TABLE store.authors (
     node INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, citations INTEGER) STRICT;
   CREATE TABLE store.venues (
     node INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, citations INTEGER) STRICT;
   CREATE TABLE store.institutions (
     node INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, citations INTEGER) STRICT;

   CREATE TABLE store.cites (
     paper INTEGER, ref TEXT, work INTEGER NOT NULL, mentions INTEGER NOT NULL, matched_by TEXT NOT NULL,
     score REAL, rank INTEGER, PRIMARY KEY (paper, ref)) STRICT, WITHOUT ROWID;
   CREATE INDEX store.cites_by_work ON cites (work);
   CREATE TABLE store.sources (
     paper INTEGER, ref TEXT, model TEXT NOT NULL, evidence TEXT NOT NULL, PRIMARY KEY (paper, ref)) STRICT;
   CREATE TABLE store.wrote (
     paper INTEGER, author INTEGER, position INTEGER NOT NULL, PRIMARY KEY (paper, author)) STRICT, WITHOUT ROWID;
   CREATE TABLE store.affiliations (
     author INTEGER, institution INTEGER, PRIMARY KEY (author, institution)) STRICT, WITHOUT ROWID;

   CREATE TABLE store.listings (
     paper INTEGER PRIMARY KEY, citations INTEGER NOT NULL, institutions TEXT, abstract TEXT) STRICT;
   CREATE TABLE store.catalogue_cites (paper INTEGER, work INTEGER, PRIMARY KEY (paper, work)) STRICT, WITHOUT ROWID;
   CREATE VIRTUAL TABLE store.abstract_titles USING fts5(words, content = '', tokenize = ascii);
   ${BROWSE_SCHEMA}`,
];

/** The file's format version, 0 for an empty database. Refuses a foreign or a later one. */
export function formatVersion(connection: Connection, path: string): number {
  const number = (sql: string) => connection.get<[number]>(sql)?.[0] ?? 0;
  const [application, version, objects] = connection.transaction('DEFERRED', () =>
    ['PRAGMA store.application_id', 'PRAGMA store.user_version', 'SELECT count(*) FROM store.sqlite_schema'].map(
      number,
    ),
  );
  if (application === 0 && version === 0 && objects === 0) return 0;
  if (application !== APPLICATION_ID) throw notAStore(path);
  if (version > MIGRATIONS.length) {
    throw new HeadwaterError(
      'STORE_FORMAT',
      `${path} has store format ${version}, and this release reads up to ${MIGRATIONS.length}. Upgrade Headwater.`,
    );
  }
  return version;
}

export function migrate(connection: Connection, path: string): void {
  const version = formatVersion(connection, path);
  // A rollback journal left by a crash during the switch to WAL would keep the read-only format check out.
  if (version === 0) connection.exec('PRAGMA store.journal_mode = MEMORY');
  connection.exec('PRAGMA store.journal_mode = WAL');
  if (version === MIGRATIONS.length) return;
  connection.transaction('IMMEDIATE', () => {
    for (const step of MIGRATIONS.slice(version)) connection.exec(step);
    connection.exec(
      `PRAGMA store.application_id = ${APPLICATION_ID}; PRAGMA store.user_version = ${MIGRATIONS.length}`,
    );
  });
}
