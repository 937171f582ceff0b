import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../deploy/launcher/ports.js';
import { withAdmin } from '../../src/kafka/client/admin.js';
import { MAX_MESSAGE_BYTES } from '../../src/kafka/topics.js';
import { headwater, scratch } from '../cli/program.js';
import { corpus } from '../fixtures/corpus.js';
import { describeWithServices } from '../services/suites.js';
import { emptyNeo4j } from '../store/neo4j-database.js';
import { audit } from './faults/audit.js';
import { eventually } from './rig/eventually.js';
import { deploy, fictionalPapers } from './rig/for-test.js';
import { scoreSlowly } from './rig/slow-scoring.js';

describeWithServices('headwater run', ({ brokers, neo4jUrl }) => {
  it('gives a subscriber that came first the same lines as trace, and reports on its work', async () => {
    const deployment = deploy(brokers);
    const folder = scratch(onTestFinished, corpus(40));
    const subscribed = deployment.headwater('subscribe', '--from-beginning', '--limit=40', '--format=jsonl');
    const running = deployment.run();
    expect((await deployment.headwater('publish', folder)).status).toBe(0);
    expect((await subscribed).stdout).toBe((await headwater(['trace', folder, '--format=jsonl'])).stdout);

    await deployment.settled();
    expect(await running.metric('headwater_papers_total{stage="score"}')).toBe(40);
    expect(await running.metric('headwater_stage_seconds_count')).toBe(120);
    expect(await running.metric('headwater_entries_total{match="title"}')).toBeGreaterThan(0);
    const statuses = ['/healthz', '/readyz', '/else'].map(async (path) => (await running.get(path)).status);
    expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
  });

  it('drains on SIGTERM, so that the next start repeats nothing', async () => {
    const deployment = deploy(brokers);
    const first = await deployment.run().ready();
    await deployment.send('papers', fictionalPapers(600));
    await eventually('work to start', () => first.metric('headwater_in_flight{stage="link"}'), { everyMs: 5 });
    expect(await first.end()).toBe(0);
    expect(
      first
        .logs()
        .map(({ msg }) => msg)
        .slice(-2),
    ).toEqual(['draining', 'stopped']);
    expect(await deployment.committed('link')).toBe(await deployment.size('linked'));

    deployment.run();
    await deployment.settled();
    expect(await deployment.size('rankings')).toBe(600);
  });

  it('scores each paper once when that takes longer than the session timeout', async () => {
    const deployment = deploy(brokers);
    await deployment.createTopics();
    await deployment.send('papers', fictionalPapers(250));
    expect(await scoreSlowly(deployment, { sessionTimeoutMs: 3_000, delayMs: 7_000 })).toBe(250);
    expect(await deployment.size('rankings')).toBe(250);
  });

  it('works beside others of its kind and a stage process, and the writer stays when they join', async () => {
    await emptyNeo4j(neo4jUrl);
    const deployment = deploy(brokers, neo4jUrl);
    const papers = new Map(fictionalPapers(90).map(([key, xml]) => [key, Buffer.from(xml)]));
    const writer = await deployment.run('--partitions=3').ready();
    await deployment.send('papers', [...papers].slice(0, 30));
    const others = await Promise.all([deployment.run().ready(), deployment.run('--stage=link').ready()]);
    await deployment.send('papers', [...papers].slice(30, 60));
    expect(await writer.metric('headwater_partitions{stage="link"}')).toBe(1);
    expect(await others[0].metric('headwater_partitions{stage="link"}')).toBe(0);
    expect(await writer.end()).toBe(0);
    await deployment.send('papers', [...papers].slice(60));
    await deployment.settled();

    const { errors } = await audit(deployment, papers, []);
    expect(Object.entries(errors).filter(([, count]) => count > 0)).toEqual([]);
  });

  it.each(['brokers', 'store'])('waits, alive but not ready, when it starts without its %s', async (flag) => {
    const address = `${flag === 'store' ? 'bolt://' : ''}127.0.0.1:${await freePort()}`;
    const running = deploy(brokers).run(`--${flag}=${address}`);
    await eventually('a retry', () => running.metric('headwater_retries_total'));
    expect((await running.get('/healthz')).status).toBe(200);
    const readiness = await running.get('/readyz');
    expect([readiness.status, await readiness.text()]).toEqual([503, expect.stringContaining(address)]);
    expect(await running.end()).toBe(0);
  });

  it('opens no store to read, and shows the lag of a stage that is behind', async () => {
    const deployment = deploy(brokers, `bolt://127.0.0.1:${await freePort()}`);
    const [holder, watcher] = [
      await deployment.run('--stage=read').ready(),
      await deployment.run('--stage=read').ready(),
    ];
    holder.signal('SIGSTOP');
    await deployment.send('papers', fictionalPapers(30));
    await eventually('the lag', async () => (await watcher.metric('headwater_lag{stage="read"')) === 30);
    holder.signal('SIGCONT');
    await deployment.settled(['read']);
  });

  it('takes over a topic that the broker made by default, and refuses a read topic of two partitions', async () => {
    const deployment = deploy(brokers);
    await withAdmin(deployment.settings, async (admin) => {
      await admin.createTopic({ name: deployment.topic('papers'), partitions: 1, config: {} });
      await admin.createTopic({ name: deployment.topic('read'), partitions: 2, config: {} });
      const { status, stderr } = await deployment.run().program.done;
      expect([status, stderr]).toEqual([2, expect.stringContaining('has 2 partitions')]);
      expect(await admin.describeTopic(deployment.topic('papers'))).toMatchObject({ maxBytes: MAX_MESSAGE_BYTES });
    });
  });
});
