import { readFileSync } from 'node:fs';
import { type Admin, Kafka, type KafkaConfig, logLevel, type SASLOptions } from 'kafkajs';
import neo4j, { type Config } from 'neo4j-driver';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { type SecuredServer, startSecuredKafka, startSecuredNeo4j } from './private-servers.js';
import { describeWithJava } from './suites.js';

describeWithJava('a secured Kafka', () => {
  let server: SecuredServer;
  beforeAll(async () => {
    server = await startSecuredKafka();
  });
  afterAll(() => server?.dispose());

  async function connect(client: Partial<KafkaConfig>): Promise<Admin> {
    const admin = new Kafka({
      brokers: [server.address],
      ssl: { ca: readFileSync(server.caFile) },
      sasl: { mechanism: 'plain', username: server.user, password: server.password },
      connectionTimeout: 10_000,
      retry: { retries: 0 },
      logLevel: logLevel.NOTHING,
      ...client,
    }).admin();
    onTestFinished(() => admin.disconnect());
    await admin.connect();
    return admin;
  }

  it.each(['plain', 'scram-sha-256', 'scram-sha-512'])('takes only the right password by %s', async (mechanism) => {
    const login = (password: string) =>
      connect({ sasl: { mechanism, username: server.user, password } as SASLOptions });
    await login(server.password);
    await expect(login('wrong')).rejects.toThrow(/authentication failed/i);
  });

  it('is not trusted without its authority', async () => {
    await expect(connect({ ssl: true })).rejects.toThrow(/certificate/);
  });

  it('keeps its topics when killed and started again', async () => {
    await (await connect({})).createTopics({ topics: [{ topic: 'kept' }], waitForLeaders: false });
    await server.kill();
    await server.start();
    expect(await (await connect({})).listTopics()).toContain('kept');
  });
});

describeWithJava('a secured Neo4j', () => {
  let server: SecuredServer;
  beforeAll(async () => {
    server = await startSecuredNeo4j();
  });
  afterAll(() => server?.dispose());

  async function run(query: string, password: string = server.password, config: Config = {}): Promise<object[]> {
    const driver = neo4j.driver(server.address, neo4j.auth.basic(server.user, password), {
      encrypted: true,
      trust: 'TRUST_CUSTOM_CA_SIGNED_CERTIFICATES',
      trustedCertificates: [server.caFile],
      ...config,
    });
    try {
      return (await driver.session().run(query)).records.map((record) => record.toObject());
    } finally {
      await driver.close();
    }
  }

  it('refuses a wrong password, and plain text', async () => {
    await expect(run('RETURN 1', 'wrong')).rejects.toMatchObject({ code: 'Neo.ClientError.Security.Unauthorized' });
    await expect(run('RETURN 1', server.password, { encrypted: false })).rejects.toMatchObject({
      code: 'ServiceUnavailable',
    });
  });

  it('keeps its data when killed and started again', async () => {
    await run("CREATE (:Kept {title: 'a paper'})");
    await server.kill();
    await server.start();
    expect(await run('MATCH (kept:Kept) RETURN kept.title AS title')).toEqual([{ title: 'a paper' }]);
  });
});
