import { expect, it, onTestFinished } from 'vitest';
import { grownFrom, WORKS } from '../fixtures/family.js';
import { deploy } from '../service/rig/for-test.js';
import { describeWithServices } from '../services/suites.js';
import { standIn } from '../stand-in.js';
import { emptyNeo4j } from '../store/neo4j-database.js';
import { upkeepContract } from './upkeep-contract.js';

describeWithServices('upkeep of a Neo4j store', ({ neo4jUrl }) =>
  upkeepContract(() => emptyNeo4j(neo4jUrl).then(() => neo4jUrl)),
);

describeWithServices("upkeep of a service's rankings", ({ brokers }) => {
  it('republishes a PDF that standard ranked when it is rescored, and a tombstone when it is removed', async () => {
    const grobid = await standIn(onTestFinished, () => ({ body: grownFrom(WORKS.sparse, WORKS.tides) }));
    const deployment = deploy(brokers);
    const running = await deployment.run('--profile=standard', '--grobid', grobid.url).ready();
    await deployment.send('papers', [['sparse', '%PDF-1.7 fictional']]);
    await deployment.settled();
    await running.end();
    await deployment.headwater('rescore', '--profile=fast');
    await deployment.headwater('remove', WORKS.sparse.title);
    const messages = await deployment.messages('rankings');
    expect(messages.map(({ value }) => value && JSON.parse(String(value)).model.profile)).toEqual([
      'standard',
      'fast',
      null,
    ]);
    expect(new Set(messages.map(({ key }) => String(key))).size).toBe(1);
  });
});
