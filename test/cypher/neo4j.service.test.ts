import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openNeo4jEngine } from '../../src/cypher/neo4j-engine.js';
import { describeWithServices } from '../services/suites.js';
import { emptyNeo4j, runCypher } from '../store/neo4j-database.js';
import { cypherContract } from './contract.js';
import { writeLibrary } from './library.js';

describeWithServices('Cypher on Neo4j', ({ neo4jUrl: url }) => {
  beforeAll(async () => {
    await emptyNeo4j(url);
    await writeLibrary(url);
  });
  afterAll(() => emptyNeo4j(url));

  cypherContract(url);

  it('leaves nothing running after a timeout', async () => {
    const running = () => runCypher(url, "SHOW TRANSACTIONS WHERE currentQuery STARTS WITH 'MATCH (a:Paper)'");
    await expect.poll(running, { timeout: 20_000 }).toEqual([]);
  });

  it('refuses writes, files and commands by their plan, whatever the text', async () => {
    const engine = await openNeo4jEngine(new URL(url), {}, 50_000);
    onTestFinished(() => engine.close());
    for (const query of ['CREATE (:Paper)', "LOAD CSV FROM 'file:///absent.csv' AS row RETURN row", 'SHOW SETTINGS']) {
      await expect(engine.query(query, {}), query).rejects.toMatchObject({ code: 'QUERY' });
    }
  });
});
