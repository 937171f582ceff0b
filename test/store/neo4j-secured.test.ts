import { writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { openStore, type StoreOptions } from '../../src/store/open-store.js';
import { createCertificates } from '../services/certificates.js';
import { type SecuredServer, startSecuredNeo4j } from '../services/private-servers.js';
import { describeWithJava } from '../services/suites.js';
import { history } from './history.js';
import { temporaryPaths } from './temporary-paths.js';

const newPath = temporaryPaths();

describeWithJava('a Neo4j with a password and TLS', () => {
  let server: SecuredServer;
  beforeAll(async () => {
    server = await startSecuredNeo4j();
  });
  afterAll(() => server?.dispose());
  afterEach(() => vi.unstubAllEnvs());

  async function open(scheme: string, options?: StoreOptions) {
    const store = await openStore(server.address.replace('bolt', scheme), options);
    onTestFinished(() => store.close());
    return store;
  }
  const misconfigured = (words: string) => ({ code: 'CONFIGURATION', message: expect.stringContaining(words) });

  it.each(['bolt+s', 'neo4j+s'])('is reached by %s with settings from variables', async (scheme) => {
    const file = newPath('password');
    writeFileSync(file, `${server.password}\n`);
    vi.stubEnv('HEADWATER_NEO4J_USER', server.user);
    vi.stubEnv('HEADWATER_NEO4J_PASSWORD_FILE', file);
    vi.stubEnv('HEADWATER_NEO4J_CA', server.caFile);
    vi.stubEnv('HEADWATER_NEO4J_DATABASE', 'neo4j');
    expect(await (await open(scheme)).lastChange()).toBe(0);
  });

  it('refuses a wrong or missing password, without repeating it', async () => {
    const error = await open('bolt+ssc', { password: 'not-the-one' }).catch((thrown) => thrown);
    expect(error).toMatchObject(misconfigured('HEADWATER_NEO4J_PASSWORD'));
    expect(error.message).not.toContain('not-the-one');
    await expect(open('bolt+ssc')).rejects.toMatchObject(misconfigured('HEADWATER_NEO4J_PASSWORD'));
  });

  it('refuses a certificate from an unknown authority', async () => {
    const { password } = server;
    const { caFile: ca } = await createCertificates(newPath('other'));
    const outcomes = [open('bolt+s', { password }), open('neo4j+s', { password, ca }), open('bolt', { password })];
    await Promise.all([
      expect(outcomes[0]).rejects.toMatchObject(misconfigured('not trusted')),
      expect(outcomes[1]).rejects.toMatchObject(misconfigured('not trusted')),
      expect(outcomes[2]).rejects.toThrow(/TLS/),
    ]);
  });

  it('reports a frozen server and a dead one as outages, and works again in between', async () => {
    const { password } = server;
    const store = await open('bolt+ssc', { password, transactionTimeoutMs: 2000 });
    const changes = history(1);
    const pid = server.pid() as number;
    process.kill(pid, 'SIGSTOP');
    await Promise.all([
      expect(store.append(changes)).rejects.toMatchObject({ code: 'UNAVAILABLE' }),
      expect(open('bolt+ssc', { password })).rejects.toMatchObject({ code: 'UNAVAILABLE' }),
    ]);
    process.kill(pid, 'SIGCONT');
    await vi.waitFor(() => store.append(changes), 60_000);
    expect(await store.lastChange()).toBe(1);
    await server.kill();
    await expect(store.lastChange()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  });
});
