import { expect, it, onTestFinished } from 'vitest';
import { startKafka, startNeo4j } from '../../services/private-servers.js';
import { describeWithJava } from '../../services/suites.js';
import { fictionalPapers } from '../rig/for-test.js';
import { faultRun } from './fault-run.js';

describeWithJava('the fault run, in short', () => {
  it('loses and doubles nothing through kills, a frozen writer and server restarts', { timeout: 400_000 }, async () => {
    const [kafka, neo4j] = await Promise.all([startKafka(), startNeo4j()]);
    onTestFinished(async () => void (await Promise.all([kafka.dispose(), neo4j.dispose()])));
    const papers = new Map(fictionalPapers(280).map(([key, xml]) => [key, Buffer.from(xml)]));

    const { errors, exits, rankingMessages } = await faultRun({ kafka, neo4j, papers, kills: 3, sessionSeconds: 3 });

    expect(Object.entries(errors).filter(([, count]) => count > 0)).toEqual([]);
    expect(exits).toBe(0);
    expect(rankingMessages).toBeGreaterThanOrEqual(papers.size);
  });
});
