import type { Removal } from '../../link/change.js';
import type { Connection } from './connection.js';
import { DROP_VERSIONS, writePageranks } from './write-graph.js';

const GIVEN = '(SELECT value FROM json_each(?1))';

const ERASE_TEXTS = `UPDATE changes SET digest = '', document = x'' WHERE number IN ${GIVEN}`;

const DROP_WORKS = [
  `DELETE FROM wrote WHERE paper IN ${GIVEN}`,
  `DELETE FROM pageranks WHERE paper IN ${GIVEN}`,
  `DELETE FROM papers WHERE node IN ${GIVEN}`,
];

/** Deletes those of the given rows that no row of `users` refers to. */
const dropUnused = (table: string, users: string, column: string) => `
  DELETE FROM ${table} WHERE node IN ${GIVEN} AND node NOT IN (SELECT ${column} FROM ${users} WHERE ${column} IN ${GIVEN})`;

export function writeRemoval(connection: Connection, { paper: [paper], versions, dropped, pageranks }: Removal): void {
  const select = (sql: string, nodes: readonly number[]) => connection.all<[number]>(sql, JSON.stringify(nodes)).flat();
  // Otherwise the text would stay in the file's free pages.
  connection.exec('PRAGMA store.secure_delete = ON');
  connection.runBatch(ERASE_TEXTS, versions);
  for (const drop of DROP_VERSIONS) connection.runBatch(drop, [paper]);
  connection.run('DELETE FROM traced WHERE paper = ?', paper);
  writePageranks(connection, pageranks);

  const works = dropped.map(([node]) => node);
  const authors = select(`SELECT author FROM wrote WHERE paper IN ${GIVEN}`, works);
  const venues = select(`SELECT venue FROM papers WHERE node IN ${GIVEN} AND venue IS NOT NULL`, works);
  const institutions = select(`SELECT institution FROM affiliations WHERE author IN ${GIVEN}`, authors);
  for (const drop of DROP_WORKS) connection.runBatch(drop, works);
  connection.runBatch(dropUnused('venues', 'papers', 'venue'), venues);
  connection.runBatch(dropUnused('authors', 'wrote', 'author'), authors);
  connection.runBatch(
    `DELETE FROM affiliations WHERE author IN ${GIVEN} AND author NOT IN (SELECT node FROM authors)`,
    authors,
  );
  connection.runBatch(dropUnused('institutions', 'affiliations', 'institution'), institutions);
  connection.exec('PRAGMA store.secure_delete = OFF');
}
