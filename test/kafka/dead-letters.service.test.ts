import kafkajs from 'kafkajs';
import { expect, it, onTestFinished } from 'vitest';
import { withAdmin } from '../../src/kafka/client/admin.js';
import { createClient } from '../../src/kafka/client/connect.js';
import { toFrame } from '../../src/kafka/messages/frame.js';
import { MAX_MESSAGE_BYTES, type TopicKind } from '../../src/kafka/topics.js';
import { jsonLines } from '../cli/program.js';
import type { Deployment } from '../service/rig/deployment.js';
import { deploy, fictionalPapers } from '../service/rig/for-test.js';
import { describeWithServices } from '../services/suites.js';

async function letters(deployment: Deployment, ...args: string[]) {
  return jsonLines((await deployment.headwater('dead-letters', 'list', '--format=jsonl', ...args)).stdout);
}

function limit(deployment: Deployment, kind: TopicKind, bytes: number): Promise<boolean> {
  const config = { 'max.message.bytes': String(bytes) };
  return withAdmin(deployment.settings, (admin) => admin.configureTopic(deployment.topic(kind), config));
}

describeWithServices('dead letters', ({ brokers }) => {
  it('take each bad message, on any topic, with its cause, while good papers go on', async () => {
    const deployment = deploy(brokers);
    const [[, xml]] = fictionalPapers(30);
    const document = Buffer.from('x');
    await deployment.createTopics();
    await deployment.send('papers', [
      ['tombstone', null],
      ['truncated', xml.slice(0, -20)],
      ['huge', xml.padEnd(17 * 2 ** 20)],
      [null, xml],
    ]);
    await deployment.send('read', [
      ['stray', xml],
      ['later', toFrame({ ...{ schema: 2 }, document })],
    ]);
    await deployment.send('linked', [['hollow', toFrame({ document })]]);
    const running = await deployment.run().ready();
    await deployment.settled();

    expect((await letters(deployment)).map(({ stage, key, code }) => `${stage} ${key} ${code}`).sort()).toEqual([
      'link later UNSUPPORTED_FORMAT',
      'link stray MALFORMED',
      'read huge OVER_LIMIT',
      'read tombstone EMPTY',
      'read truncated MALFORMED',
      'score hollow MALFORMED',
    ]);
    expect(await running.metric('headwater_dead_letters_total')).toBe(6);
    const rankings = await deployment.messages('rankings');
    expect(rankings.map(({ value }) => JSON.parse(String(value)).paper.key)).toEqual(['0-3']);

    expect((await deployment.headwater('dead-letters', 'discard')).status).toBe(2);
    await deployment.headwater('dead-letters', 'discard', '--code=malformed');
    await deployment.headwater('dead-letters', 'replay', 'tombstone');
    await deployment.settled();
    expect((await letters(deployment)).map(({ key }) => key).sort()).toEqual(['huge', 'later', 'tombstone']);
    expect(await letters(deployment, 'tombstone')).toMatchObject([{ original: { offset: 4 } }]);
  });

  it('are replayed once their cause is mended, from the original if they could not carry it', async () => {
    const deployment = deploy(brokers);
    const [[, small], [, large]] = fictionalPapers(30);
    await deployment.createTopics();
    await Promise.all([limit(deployment, 'read', 1_000), limit(deployment, 'dead-letters', 50_000)]);
    await deployment.send('papers', [
      ['small', small],
      ['large', large.padEnd(100_000)],
    ]);
    const before = await deployment.run().ready();
    await deployment.settled();
    await before.end();
    expect(await letters(deployment)).toMatchObject([
      { key: 'small', code: 'OVER_LIMIT', carried: true, message: expect.stringContaining('max.message.bytes') },
      { key: 'large', code: 'OVER_LIMIT', carried: false },
    ]);

    await limit(deployment, 'read', MAX_MESSAGE_BYTES);
    expect(await deployment.headwater('dead-letters', 'replay')).toMatchObject({ status: 0 });
    deployment.run();
    await deployment.settled();
    const rankings = await deployment.messages('rankings');
    expect(rankings.map(({ value }) => JSON.parse(String(value)).paper.key)).toEqual(['small', 'large']);
    expect(await letters(deployment)).toEqual([]);
  });

  it('stand in for a batch that expands too far, and the partition goes on', async () => {
    const deployment = deploy(brokers);
    await deployment.createTopics();
    const producer = createClient(deployment.settings).producer();
    await producer.connect();
    onTestFinished(() => producer.disconnect());
    const messages = [{ value: Buffer.alloc(35 * 2 ** 20) }, { value: Buffer.alloc(35 * 2 ** 20) }];
    await producer.send({ topic: deployment.topic('papers'), compression: kafkajs.CompressionTypes.GZIP, messages });
    const [[key, value]] = fictionalPapers(30);
    const compressed = { compression: kafkajs.CompressionTypes.GZIP, messages: [{ key, value }] };
    await producer.send({ topic: deployment.topic('papers'), ...compressed });
    deployment.run();
    await deployment.settled();

    expect(await letters(deployment)).toMatchObject([
      { key: '0-0', code: 'UNREADABLE', carried: false },
      { key: '0-1', code: 'UNREADABLE', carried: false },
    ]);
    expect(await deployment.size('rankings')).toBe(1);
    expect((await deployment.headwater('dead-letters', 'replay')).status).toBe(1);
  });
});
