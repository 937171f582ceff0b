import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { temporaryPaths } from '../store/temporary-paths.js';
import { writeLibrary } from './library.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const newPath = temporaryPaths();
const store = newPath();

function headwater(args: string[], variables: Record<string, string> = {}) {
  const env = { ...process.env, HEADWATER_STORE: store, ...variables };
  return spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', env });
}

beforeAll(() => writeLibrary(store));

it('copies a store and queries the copy', () => {
  const copy = newPath();
  expect(headwater(['copy', store, copy])).toMatchObject({ status: 0, stderr: expect.stringContaining('3 changes') });
  const flags = ['--store', copy, '--param', 'since=2015', '--param', 'limit=1', '--format', 'csv'];
  expect(headwater(['cypher', 'top-works', ...flags]).stdout).toBe('inspired,title,year,id\n2,Wave Grammars,2010,w3\n');
});

it('creates neither store when the source is missing', () => {
  const [from, to] = [newPath(), newPath()];
  expect(headwater(['copy', from, to]).status).toBe(2);
  expect([from, to].filter(existsSync)).toEqual([]);
});

it('takes its flags from variables', () => {
  const variables = { HEADWATER_PARAM: 'a=1\nb=two', HEADWATER_FORMAT: 'jsonl' };
  expect(headwater(['cypher', 'RETURN $a AS a, $b AS b'], variables).stdout).toBe('{"a":1,"b":"two"}\n');
});

it('lists the named queries, and exits 2 on a wrong one', () => {
  expect(headwater(['cypher', '--list']).stdout).toContain('lineage paper=TITLE|ID [depth=6]');
  for (const query of [[], ['sorces'], ['CREATE (n)']]) expect(headwater(['cypher', ...query]).status).toBe(2);
});
