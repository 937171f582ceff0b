import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { Ajv } from 'ajv';
import kafkajs from 'kafkajs';
import { expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { createClient } from '../../src/kafka/client/connect.js';
import { TOPIC_KINDS } from '../../src/kafka/topics.js';
import { ROOT } from '../cli/program.js';
import { deploy } from '../service/rig/for-test.js';
import { describeWithServices } from '../services/suites.js';

const contents = (path: string): string => readFileSync(join(ROOT, 'streams', path), 'utf8');
const { channels, components } = parse(contents('asyncapi.yaml'));
const { readPaper, linkedPaper, ranking, deadLetter } = components.messages;
const ajv = new Ajv({ strict: false, validateFormats: false });

function check(schema: { $ref?: string }, value: unknown): void {
  const validate = ajv.compile(schema.$ref ? JSON.parse(contents(schema.$ref)) : schema);
  expect(validate(value) || validate.errors).toBe(true);
}

describeWithServices('the AsyncAPI contract', ({ brokers }) => {
  it('describes the real topics and their messages', async () => {
    const deployment = deploy(brokers);
    await deployment.headwater('publish', join(ROOT, 'examples'));
    await deployment.send('papers', [['bad', 'not a paper']]);
    await deployment.run().ready();
    await deployment.settled();

    for (const [kind, message, keyField] of [
      ['read', readPaper, 'key'],
      ['linked', linkedPaper, 'id'],
    ] as const) {
      const frames = await deployment.messages(kind);
      expect(frames).toHaveLength(4);
      for (const { key, value } of frames as { key: Buffer; value: Buffer }[]) {
        const end = 4 + value.readUInt32BE();
        const json = JSON.parse(value.toString('utf8', 4, end));
        check(message['x-frame-json'], json);
        expect(String(key)).toBe(json[keyField]);
        expect(inflateSync(value.subarray(end)).length).toBeGreaterThan(0);
      }
    }

    const rankings = await deployment.messages('rankings');
    expect(rankings).toHaveLength(4);
    for (const { key, value } of rankings) {
      check(ranking.payload, JSON.parse(String(value)));
      expect(String(key)).toBe(JSON.parse(String(value)).paper.id);
    }

    const [{ key, value, headers = {} }] = await deployment.messages('dead-letters');
    check(deadLetter.bindings.kafka.key, String(key));
    check(deadLetter.headers.properties['headwater-cause']['x-json'], JSON.parse(String(headers['headwater-cause'])));
    expect(Object.keys(headers)).toEqual(Object.keys(deadLetter.headers.properties));
    expect([String(headers['headwater-key']), String(value)]).toEqual(['bad', 'not a paper']);

    const admin = createClient(deployment.settings).admin();
    await admin.connect();
    onTestFinished(() => admin.disconnect());
    expect(Object.keys(channels)).toEqual(TOPIC_KINDS);
    for (const kind of TOPIC_KINDS) {
      const { address, bindings } = channels[kind];
      const name = address.replace('{prefix}', deployment.topicPrefix);
      const { resources } = await admin.describeConfigs({
        includeSynonyms: false,
        resources: [{ type: kafkajs.ConfigResourceTypes.TOPIC, name }],
      });
      const actual = new Map(resources[0].configEntries.map((entry) => [entry.configName, entry.configValue]));
      for (const [setting, wanted] of Object.entries(bindings.kafka.topicConfiguration)) {
        expect(actual.get(setting), `${kind} ${setting}`).toBe(String(wanted));
      }
    }
  });
});
