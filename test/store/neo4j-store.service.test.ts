import neo4j from 'neo4j-driver';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { copyStore } from '../../src/store/copy-store.js';
import { LOCK_HEAD } from '../../src/store/neo4j/head.js';
import { openStore, type StoreOptions } from '../../src/store/open-store.js';
import { describeWithServices } from '../services/suites.js';
import { storeContract } from './contract.js';
import { collect, fill, history, logged, scored, work } from './history.js';
import { emptyNeo4j, runCypher } from './neo4j-database.js';

describeWithServices('the Neo4j store', ({ neo4jUrl: url }) => {
  beforeEach(() => emptyNeo4j(url));

  async function open(location?: string, options?: StoreOptions) {
    const store = await openStore(location, options);
    onTestFinished(() => store.close());
    return store;
  }

  async function dropSchema(): Promise<void> {
    const constraints = await runCypher(url, "SHOW CONSTRAINTS WHERE name STARTS WITH 'headwater'");
    await runCypher(url, ...constraints.map(({ name }) => `DROP CONSTRAINT ${name}`));
    const indexes = await runCypher(url, "SHOW INDEXES WHERE name STARTS WITH 'headwater'");
    await runCypher(url, ...indexes.map(({ name }) => `DROP INDEX ${name}`));
  }

  describe('keeps the contract', () => storeContract(() => openStore(url)));

  it('leaves a foreign database alone, and is created once by processes that start together', async () => {
    await dropSchema();
    await runCypher(url, 'CREATE (:Recipe)');
    await expect(openStore(url)).rejects.toMatchObject({ code: 'STORE_FORMAT' });
    expect(await runCypher(url, 'SHOW CONSTRAINTS')).toEqual([]);

    await emptyNeo4j(url);
    await expect(openStore(url, { readOnly: true })).rejects.toMatchObject({ code: 'CONFIGURATION' });
    await Promise.all([1, 2, 3, 4].map(() => open(url)));
    expect(await runCypher(url, 'MATCH (n) RETURN n.format AS format')).toEqual([{ format: 2 }]);
  });

  it('refuses a later format', async () => {
    await runCypher(url, 'CREATE (:HeadwaterHead {slot: 1, format: 99, change: 0})');
    await expect(openStore(url)).rejects.toMatchObject({
      code: 'STORE_FORMAT',
      message: expect.stringContaining('format 99'),
    });
  });

  it('stores integers as integers and scores as floats', async () => {
    const change = logged(1, 0, [0], { created: [work(0, { year: 2020, authors: [{ given: '', family: 'Quill' }] })] });
    const store = await open(url);
    await store.append([change]);
    await store.saveRankings([scored(change, [1])]);
    const [{ texts }] = await runCypher(
      url,
      `MATCH ()-[w:WROTE]->(p)-[c:CITES]->(), (p)-[s:SOURCE]->()
       RETURN [x IN [p.year, w.position, c.mentions, c.rank, s.rank, s.score, p.pagerank] | toString(x)] AS texts`,
    );
    expect(texts).toEqual(['2020', '1', '1', '1', '1', '1.0', '1.0']);
  });

  it('lets exactly one of several racing writers in', async () => {
    const stores = await Promise.all([0, 1, 2].map(() => open(url)));
    const outcomes = await Promise.allSettled(
      stores.map((store, node) => store.append([logged(1, node, [], { created: [work(node)] })])),
    );
    const codes = outcomes.map((outcome) => (outcome.status === 'rejected' ? outcome.reason.code : 'written'));
    expect(codes.sort()).toEqual(['STALE_WRITER', 'STALE_WRITER', 'written']);
    expect((await stores[0].readGraph()).nodes).toHaveLength(1);
  });

  it('ends with the same graph when scorers race the writer and each other', async () => {
    const changes = history(24);
    const [reference, writer, ...scorers] = await Promise.all([open(), open(url), open(url), open(url)]);
    await fill(reference, changes);
    const saves: Promise<void>[] = [];
    for (const [index, change] of changes.entries()) {
      await writer.append([change]);
      const recent = changes.slice(Math.max(0, index - 6), index + 1).map((each) => scored(each));
      saves.push(...scorers.map((scorer) => scorer.saveRankings(recent)));
    }
    await Promise.all(saves);
    expect(await writer.readGraph()).toEqual(await reference.readGraph());
  });

  it('takes a bibliography of thousands of entries', async () => {
    const nodes = Array.from({ length: 3000 }, (_, node) => node);
    await fill(await open(url), [logged(1, 0, nodes, { created: nodes.map((node) => work(node)) })]);
    expect(await runCypher(url, 'MATCH ()-[c:CITES]->() RETURN count(c.score) AS n')).toEqual([{ n: 3000 }]);
  });

  it('reports a wait for a lock as an outage, and goes on once the frozen holder times out', async () => {
    const [patient, hasty] = await Promise.all([open(url), open(url, { transactionTimeoutMs: 1000 })]);
    const driver = neo4j.driver(url, undefined, { telemetryDisabled: true });
    onTestFinished(() => driver.close());
    const frozen = await driver.session().beginTransaction({ timeout: 5000 });
    await frozen.run(...LOCK_HEAD);
    await expect(hasty.append(history(1))).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await patient.append(history(1));
    await expect(frozen.commit()).rejects.toThrow();
  });

  it('is copied into and out of', async () => {
    const [source, middle, target] = await Promise.all([open(), open(url), open()]);
    await fill(source, history(10));
    await source.saveCheckpoint({ format: 1, number: 10, columns: { a: Uint8Array.of(0, 200) } });
    await copyStore(source, middle);
    await copyStore(middle, target);
    expect(await target.readGraph()).toEqual(await source.readGraph());
    expect(await collect(target.rankings())).toEqual(await collect(source.rankings()));
    expect(await target.loadCheckpoint()).toEqual(await source.loadCheckpoint());
  });

  it('names a missing database, and a server without TLS', async () => {
    await expect(openStore(url, { database: 'absent' })).rejects.toMatchObject({ code: 'CONFIGURATION' });
    await expect(openStore(url.replace('bolt:', 'bolt+ssc:'))).rejects.toThrow(/TLS/);
  });
});
