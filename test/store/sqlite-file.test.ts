import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { openStore } from '../../src/store/open-store.js';
import { Connection } from '../../src/store/sqlite/connection.js';
import { dumpGraph } from './dump-graph.js';
import { fill, history, logged, work } from './history.js';
import { temporaryPaths } from './temporary-paths.js';

const newPath = temporaryPaths();
const WRITER = ['--import', 'tsx', fileURLToPath(new URL('writer-process.ts', import.meta.url))];

function runSql(path: string, sql: string): void {
  const connection = new Connection(path, 'rwc');
  connection.exec(sql);
  connection.close();
}

async function expectWhole(path: string, length: number): Promise<void> {
  spawnSync(process.execPath, [...WRITER, path, String(length)]);
  const reference = await openStore();
  await fill(reference, history(length));
  expect(await dumpGraph(path)).toEqual(await reference.readGraph());
  await reference.close();
}

it('creates missing folders, takes any file name, and leaves one whole file', async () => {
  const path = newPath('new/er/a b?mode=memory#%41.db');
  const store = await openStore(path);
  await fill(store, history(3));
  await store.close();
  await store.close();
  await expect(store.lastChange()).rejects.toThrow('closed');
  expect((await dumpGraph(path)).nodes.length).toBeGreaterThan(0);
  expect(readdirSync(dirname(path)).sort()).toEqual(['a b?mode=memory#%41.db', 'a b?mode=memory#%41.db-lock']);
});

it('refuses a folder, a path under a file, and a missing store when reading', async () => {
  const path = newPath();
  await expect(openStore(dirname(path))).rejects.toThrow('is a folder');
  await expect(dumpGraph(path)).rejects.toThrow('There is no store');
  expect(existsSync(path)).toBe(false);
  writeFileSync(path, '');
  await expect(openStore(`${path}/graph.db`)).rejects.toMatchObject({ code: 'CONFIGURATION' });
});

it.each<[string, (path: string) => unknown]>([
  ['a short text', (path) => writeFileSync(path, 'x')],
  ['a long text', (path) => writeFileSync(path, 'notes\n'.repeat(2000))],
  ["another program's database", (path) => runSql(path, 'CREATE TABLE store.recipes (name)')],
  [
    'a later format',
    async (path) => {
      await (await openStore(path)).close();
      runSql(path, 'PRAGMA store.user_version = 99');
    },
  ],
])('refuses %s and leaves it as it was', async (_, create) => {
  const path = newPath();
  await create(path);
  const before = readFileSync(path);
  await expect(openStore(path)).rejects.toMatchObject({ code: 'STORE_FORMAT' });
  expect(readFileSync(path).equals(before)).toBe(true);
});

it('has one writer at a time under any name, and readers beside it', async () => {
  const [path, link] = [newPath(), newPath()];
  const writer = await openStore(path);
  await fill(writer, history(2));
  symlinkSync(path, link);
  await expect(openStore(link)).rejects.toMatchObject({ code: 'STORE_LOCKED' });
  expect(spawnSync(process.execPath, [...WRITER, path, '2'], { encoding: 'utf8' }).stderr).toContain('STORE_LOCKED');
  expect(await dumpGraph(path)).toEqual(await writer.readGraph());
  await writer.close();
  await (await openStore(path)).close();
});

it('rolls a failed batch back whole, and goes on', async () => {
  const store = await openStore(newPath());
  const good = logged(1, 0, [0], { created: [work(0)] });
  const doubledRef = logged(2, 0, [], { citations: [...good.change.citations, ...good.change.citations] });
  await expect(store.append([good, doubledRef])).rejects.toMatchObject({ code: 'STORE_WRITE' });
  expect(await store.readGraph()).toEqual({ nodes: [], edges: [] });
  await store.append([good]);
  await store.close();
});

it('keeps what it acknowledged through kill -9, and frees the lock', async () => {
  const path = newPath();
  for (const moment of [5, 40, 90]) {
    const child = spawn(process.execPath, [...WRITER, path, '300'], { stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    for await (const line of createInterface(child.stdout)) if (Number(line) >= moment) child.kill('SIGKILL');
    await exited;
    const store = await openStore(path);
    const checkpoint = await store.loadCheckpoint();
    expect(await store.lastChange()).toBeGreaterThanOrEqual(moment);
    expect(new Set(checkpoint?.columns.filled)).toEqual(new Set([(checkpoint?.number ?? 0) % 256]));
    await store.close();
  }
  await expectWhole(path, 300);
});

it.skipIf(process.platform === 'win32')('names a full disk and loses nothing', async () => {
  const path = newPath();
  const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, ...WRITER, path, '100'];
  const { stdout, stderr, status } = spawnSync('sh', limited, { encoding: 'utf8' });
  expect(stderr).toMatch(/^STORE_WRITE: .*disk is full/);
  expect(status).toBe(0);
  const store = await openStore(path);
  expect(await store.lastChange()).toBeGreaterThanOrEqual(Number(stdout.trim().split('\n').at(-1)));
  await store.close();
  await expectWhole(path, 100);
});
