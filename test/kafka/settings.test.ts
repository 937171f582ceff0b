import { execFileSync } from 'node:child_process';
import { afterEach, expect, it, vi } from 'vitest';
import { kafkaSettings } from '../../src/kafka/settings.js';
import { headwater, jsonLines, ROOT } from '../cli/program.js';

afterEach(() => vi.unstubAllEnvs());

it('takes options before variables, and variables before defaults', () => {
  expect(kafkaSettings({})).toEqual({ brokers: ['127.0.0.1:9092'], prefix: 'headwater', tls: false });
  vi.stubEnv('HEADWATER_BROKERS', 'one:1, two:2');
  vi.stubEnv('HEADWATER_TOPIC_PREFIX', 'theirs');
  vi.stubEnv('HEADWATER_KAFKA_TLS', 'true');
  expect(kafkaSettings({ topicPrefix: 'ours' })).toEqual({ brokers: ['one:1', 'two:2'], prefix: 'ours', tls: true });
});

it.each([
  ['BROKERS', 'no-port'],
  ['BROKERS', 'one:99999'],
  ['BROKERS', 'kafka://user:secret@one:1'],
  ['TOPIC_PREFIX', 'two words'],
  ['KAFKA_TLS', 'ture'],
  ['KAFKA_CA', 'package.json'],
  ['KAFKA_SASL', 'gssapi'],
  ['KAFKA_SASL', 'plain'],
  ['KAFKA_PASSWORD', 'secret'],
])('refuses HEADWATER_%s=%s, and repeats no secret', (name, value) => {
  vi.stubEnv(`HEADWATER_${name}`, value);
  const refusal = { code: 'CONFIGURATION', message: expect.not.stringContaining('secret') };
  expect(() => kafkaSettings({})).toThrow(expect.objectContaining(refusal));
});

it('refuses a SQLite store for one stage, in a JSON line', async () => {
  const { status, stderr } = await headwater(['run', '--stage=link', '--store=graph.db']);
  expect(status).toBe(2);
  expect(jsonLines(stderr)).toMatchObject([{ level: 'fatal', code: 'CONFIGURATION' }]);
});

it('leaves kafkajs unloaded when the library is imported', () => {
  const script = `import('headwater').then(({ subscribe }) => {
    subscribe();
    console.log(Object.keys(require.cache).some((path) => path.includes('kafkajs')));
  })`;
  expect(execFileSync(process.execPath, ['-e', script], { cwd: ROOT, encoding: 'utf8' })).toBe('false\n');
});
