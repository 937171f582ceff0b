import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../src/read/limits.js';
import { headwater } from '../cli/program.js';
import { temporaryPaths } from '../store/temporary-paths.js';
import { apiContract } from './api-contract.js';
import { type Serving, serving } from './serving.js';

const newPath = temporaryPaths();

describe('the API in memory', () => apiContract(async () => []));
describe('the API on a SQLite file', () => apiContract(async () => ['--store', newPath()]));

describe('guards', () => {
  let site: Serving;
  beforeAll(async () => {
    site = await serving([]);
  }, 60_000);
  afterAll(() => site.stop());

  it.each([
    [{}, 200],
    [{ origin: 'http://other.invalid' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ host: 'other.invalid' }, 403],
  ])('answer %j with %i', async (headers, status) => {
    const [response] = await once(get(`${site.url}api/status`, { headers }), 'response');
    expect(response.resume().statusCode).toBe(status);
  });

  it.each([
    ['', 422, /empty/],
    ['%PDF-1.7', 415, /--grobid/],
    ['<TEI><text>', 422, /cut short/],
  ])('refuse the upload %j with its cause', async (content, status, message) => {
    expect(await site.upload('a.xml', content)).toMatchObject({
      status,
      body: { message: expect.stringMatching(message) },
    });
  });

  it('refuse an upload by its stated length', async () => {
    const headers = { 'content-length': LIMITS.bytes + 1, 'content-type': 'application/xml' };
    const request = get(`${site.url}api/papers`, { method: 'POST', headers });
    const [response] = await once(request, 'response');
    request.destroy();
    expect(response.statusCode).toBe(413);
  });

  it.each([
    ['search?q=a&limit=1000', 400],
    ['papers/absent', 404],
    ['papers/%zz', 400],
    ['export/bibtex', 400],
  ])('answer %s with %i and a message', async (path, status) => {
    expect(await site.call(path)).toMatchObject({ status, body: { message: expect.any(String) } });
  });

  it('need a token beyond loopback', async () => {
    const { status, stderr } = await headwater(['serve', '--host', '0.0.0.0', '--port', '0']);
    expect(status).not.toBe(0);
    expect(stderr).toContain('HEADWATER_TOKEN');
  });

  it('take only the right token, once one is set', async () => {
    const token = 'a-token-for-this-test';
    const guarded = await serving([], { env: { HEADWATER_TOKEN: token } });
    onTestFinished(async () => void (await guarded.stop()));
    const statusWith = async (authorization: string) =>
      (await guarded.call('status', { headers: { authorization } })).status;
    expect(await Promise.all(['', 'Bearer wrong', `Bearer ${token}`].map(statusWith))).toEqual([401, 401, 200]);
  });
});
