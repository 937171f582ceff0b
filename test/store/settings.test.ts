import { writeFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { readSecret } from '../../src/secrets.js';
import { parseLocation } from '../../src/store/location.js';
import { createDriver } from '../../src/store/neo4j/settings.js';
import { temporaryPaths } from './temporary-paths.js';

const newPath = temporaryPaths();
afterEach(() => vi.unstubAllEnvs());

it.each(['bolt', 'bolt+s', 'bolt+ssc', 'neo4j', 'neo4j+s', 'NEO4J+SSC'])('takes %s:// for Neo4j', (scheme) => {
  expect(parseLocation(`${scheme}://localhost:1`).kind).toBe('neo4j');
});

it.each(['graph.db', './a:b.db', 'C:/data/graph.db'])('takes %s for a file', (path) => {
  expect(parseLocation(path)).toEqual({ kind: 'file', path });
});

it.each([
  '',
  'bolt://',
  'libsql://hunter2.invalid',
  'https://hunter2.invalid/graph.db',
  'file:/hunter2.db',
  'bolt://neo4j:hunter2@localhost',
  'bolt://neo4j:hunter2/#@localhost',
  'bolt://localhost?password=hunter2',
  'bolt://localhost/hunter2',
])('refuses "%s" without repeating it', (location) => {
  expect(() => parseLocation(location)).toThrow(
    expect.objectContaining({ code: 'CONFIGURATION', message: expect.not.stringContaining('hunter2') }),
  );
});

it('refuses Neo4j settings that cannot work', () => {
  const driver = (scheme: string, settings: object) => () =>
    createDriver(new URL(`${scheme}://localhost:1`), settings, {});
  expect(driver('bolt', { user: 'ada' })).toThrow('needs a password');
  expect(driver('bolt', { ca: newPath() })).toThrow('needs a bolt+s://');
  expect(driver('bolt+s', { ca: newPath() })).toThrow('PEM certificate');
});

it('reads a secret from a variable or a file, but not both', () => {
  const file = newPath('secret');
  expect(readSecret('HEADWATER_SECRET')).toBeUndefined();
  vi.stubEnv('HEADWATER_SECRET_FILE', file);
  expect(() => readSecret('HEADWATER_SECRET')).toThrow('ENOENT');
  writeFileSync(file, ' from a file\r\n');
  expect(readSecret('HEADWATER_SECRET')).toBe(' from a file');
  vi.stubEnv('HEADWATER_SECRET', 'from a variable');
  expect(() => readSecret('HEADWATER_SECRET')).toThrow('not both');
  vi.stubEnv('HEADWATER_SECRET_FILE', '');
  expect(readSecret('HEADWATER_SECRET')).toBe('from a variable');
});
