import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { int } from 'neo4j-driver';
import { HeadwaterError } from '../../errors.js';
import type { Server } from './server.js';

const FOLDER = new URL('../../../cypher/migrations/', import.meta.url);
const MIGRATION_TIMEOUT_MS = 3_600_000;
const ATTEMPTS = 20;

/** What a statement meets when another process is running the same one. */
const RACE = /Deadlock|AlreadyExists|Transaction\.(Outdated|ConstraintsChanged)|DatabaseError\.Schema/;

const RECORD_VERSION = `
  MERGE (head:HeadwaterHead {slot: 1}) ON CREATE SET head.format = 0, head.change = 0
  SET head.format = CASE WHEN head.format < $version THEN $version ELSE head.format END`;

/** The statements of each file, in order. The head node's `format` counts the files applied. */
function readMigrations(): string[][] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.cypher'))
    .sort()
    .map((name) =>
      readFileSync(new URL(name, FOLDER), 'utf8')
        .replace(/^\/\/.*/gm, '')
        .split(';'),
    )
    .map((statements) => statements.map((statement) => statement.trim()).filter(Boolean));
}

/** The database's format version, 0 while it has no nodes. Refuses a foreign or a later one. */
async function formatVersion(server: Server, latest: number): Promise<number> {
  // The head is the first node that Headwater makes, so in this order a racing process is never taken for a stranger.
  if ((await server.rows('MATCH (n) RETURN 1 LIMIT 1')).length === 0) return 0;
  const [head] = await server.rows<[number]>('MATCH (head:HeadwaterHead) RETURN toFloat(head.format)');
  if (head === undefined) {
    throw new HeadwaterError(
      'STORE_FORMAT',
      `Neo4j at ${server.address} holds data that is not Headwater's. Use an empty database.`,
    );
  }
  if (head[0] > latest) {
    throw new HeadwaterError(
      'STORE_FORMAT',
      `Neo4j at ${server.address} has store format ${head[0]}, and this release reads up to ${latest}. Upgrade Headwater.`,
    );
  }
  return head[0];
}

async function runDespiteRaces(server: Server, statement: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await server.transact((transaction) => transaction.run(statement), MIGRATION_TIMEOUT_MS);
      return;
    } catch (error) {
      const code = (error as { cause?: { code?: string } }).cause?.code ?? '';
      if (attempt === ATTEMPTS || !RACE.test(code)) throw error;
      await setTimeout(Math.random() * 100 * attempt);
    }
  }
}

/** Safe to run from several processes at once, and to cut short. */
export async function migrate(server: Server): Promise<void> {
  const migrations = readMigrations();
  for (let version = await formatVersion(server, migrations.length); version < migrations.length; version++) {
    for (const statement of migrations[version]) await runDespiteRaces(server, statement);
    await runDespiteRaces(server, `CALL db.awaitIndexes(${MIGRATION_TIMEOUT_MS / 1000})`);
    await server.rows(RECORD_VERSION, { version: int(version + 1) });
  }
}

export async function requireStore(server: Server): Promise<void> {
  if ((await formatVersion(server, readMigrations().length)) > 0) return;
  throw new HeadwaterError(
    'CONFIGURATION',
    `There is no store in Neo4j at ${server.address} yet. Fill it with headwater trace, run or copy.`,
  );
}
