import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { headwater, jsonLines, ROOT, scratch } from '../cli/program.js';
import { deploy } from '../service/rig/for-test.js';
import { type SecuredServer, startSecuredKafka } from '../services/private-servers.js';
import { describeWithJava } from '../services/suites.js';

const EXAMPLES = join(ROOT, 'examples');

describeWithJava('a Kafka with TLS and SASL', () => {
  let server: SecuredServer;
  beforeAll(async () => {
    server = await startSecuredKafka();
  });
  afterAll(() => server?.dispose());

  function secured(changes: Record<string, string> = {}) {
    const deployment = deploy([server.address]);
    Object.assign(deployment.env, {
      HEADWATER_KAFKA_TLS: 'true',
      HEADWATER_KAFKA_CA: server.caFile,
      HEADWATER_KAFKA_SASL: 'plain',
      HEADWATER_KAFKA_USER: server.user,
      HEADWATER_KAFKA_PASSWORD: server.password,
      ...changes,
    });
    return deployment;
  }

  it('serves each mechanism, with a password from a file that is never logged', async () => {
    const file = join(scratch(onTestFinished, { password: `${server.password}\n` }), 'password');
    const deployment = secured({ HEADWATER_KAFKA_PASSWORD: '', HEADWATER_KAFKA_PASSWORD_FILE: file });
    const running = deployment.run('--kafka-sasl=scram-sha-512', '--log-level=debug');
    expect((await deployment.headwater('publish', EXAMPLES, '--kafka-sasl=scram-sha-256')).status).toBe(0);
    const { stdout } = await deployment.headwater('subscribe', '--from-beginning', '--limit=4', '--format=jsonl');
    expect(jsonLines(stdout)).toHaveLength(4);
    expect(await running.end()).toBe(0);
    expect(running.program.output.stderr).not.toContain(server.password);
  });

  it.each([
    [['run', '--http-port=0'], { HEADWATER_KAFKA_PASSWORD: 'a-wrong-one' }, 'refused the login'],
    [
      ['subscribe'],
      { HEADWATER_KAFKA_PASSWORD: 'a-wrong-one', HEADWATER_KAFKA_SASL: 'scram-sha-256' },
      'refused the login',
    ],
    [['publish', EXAMPLES], { HEADWATER_KAFKA_CA: '' }, 'not trusted'],
  ])('exits with 2 from %j given %j', async (args, changes, cause) => {
    const { status, stderr } = await headwater(args, { env: secured(changes).env });
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain('a-wrong-one');
    expect(status).toBe(2);
  });

  it.each<Record<string, string>>([
    { HEADWATER_KAFKA_TLS: '', HEADWATER_KAFKA_CA: '' },
    { HEADWATER_KAFKA_SASL: '', HEADWATER_KAFKA_USER: '', HEADWATER_KAFKA_PASSWORD: '' },
  ])('says what to check given %j', async (changes) => {
    const { status, stderr } = await secured(changes).headwater('publish', EXAMPLES);
    expect(stderr).toMatch(/TLS|SASL/);
    expect(status).not.toBe(0);
  });
});
