import { existsSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { neededPart } from '../../src/cypher/needed-part.js';
import { runQuery } from '../../src/cypher/run-query.js';
import { loadSnapshot, querySnapshot } from '../../src/cypher/snapshot.js';
import { openStore } from '../../src/store/open-store.js';
import { dumpGraph } from '../store/dump-graph.js';
import { temporaryPaths } from '../store/temporary-paths.js';
import { cypherContract } from './contract.js';
import { writeLibrary } from './library.js';

const newPath = temporaryPaths();
const store = newPath();
const COUNT = 'MATCH (p:Paper) RETURN count(p) AS n';

beforeAll(() => writeLibrary(store));

cypherContract(store);

it('answers while a writer has the store', async () => {
  const writer = await openStore(store);
  onTestFinished(() => writer.close());
  expect((await runQuery(COUNT, { store, timeoutMs: 50_000 })).rows).toEqual([[6]]);
});

it('does not create a missing store', async () => {
  const missing = newPath();
  await expect(runQuery(COUNT, { store: missing, timeoutMs: 50_000 })).rejects.toThrow('There is no store');
  expect(existsSync(missing)).toBe(false);
});

it('refuses writes and files by their plan, whatever the text', async () => {
  const file = newPath('rows.csv');
  writeFileSync(file, 'a\n1\n');
  const snapshot = await loadSnapshot(await dumpGraph(store));
  for (const query of [
    `LOAD CSV FROM '${file}' AS row RETURN row`,
    'CREATE (:Paper)',
    'MERGE (:Paper {id: 1})',
    'MATCH (p:Paper) SET p.year = 1',
    'MATCH (p:Paper) SET p:Other',
    'MATCH (p:Paper) REMOVE p.year',
    'MATCH (p:Paper) CALL { WITH p DETACH DELETE p } RETURN 1',
  ]) {
    await expect(querySnapshot(snapshot, query, {}), query).rejects.toThrow('only read');
  }
});

it.each([
  'MATCH (n) RETURN count(n)',
  'MATCH (p:Paper), (n {name: "Tides"}) RETURN count(*)',
  'MATCH (p:Paper)--(n) RETURN count(*)',
  'MATCH (p:Paper)<-[e]-(n) RETURN count(*)',
  'MATCH ()-[:WROTE|`PUBLISHED_IN`]->() RETURN count(*)',
  'MATCH (a)-[:CITES*0..1]->(b) RETURN count(*)',
  'MATCH (p:Paper) WHERE (p)<-[:WROTE]-() RETURN count(*)',
  'MATCH (v:Venue) OPTIONAL MATCH (n) RETURN count(*)',
  'CALL db.labels() YIELD label RETURN count(*)',
])('loads all that this query can see: %s', async (query) => {
  const reader = await openStore(store, { readOnly: true });
  onTestFinished(() => reader.close());
  const [part, whole] = await Promise.all(
    [neededPart(query), undefined].map(async (each) =>
      querySnapshot(await loadSnapshot(await reader.readGraph(each)), query, {}),
    ),
  );
  expect(part).toEqual(whole);
});

it('loads no more than that for a plain query', () => {
  expect(neededPart('MATCH (a)-[e:SOURCE]->(b) RETURN count(e)')).toEqual({ labels: ['Paper'], edgeTypes: ['SOURCE'] });
});
