import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { tei } from '../fixtures/tei.js';
import { serving } from '../web/serving.js';
import { jsonLines, ROOT, scratch } from './program.js';

const PROGRAM_USING_LIBRARY = `
import { loadModel, openStore, readFiles, trace } from 'headwater';
const store = await openStore();
for await (const { edges } of trace(readFiles(['paper.xml']), { store, model: await loadModel() })) console.log(edges.length);
await store.close();`;

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
);
// As variables, these also reach the install that npm runs inside a git dependency.
const env = { ...Object.fromEntries(inherited), npm_config_audit: 'false', npm_config_prefer_offline: 'true' };
const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;

describe('installed outside the checkout', { timeout: 300_000 }, () => {
  // A copy, since packing builds, and other tests are running the checkout's build.
  const copy = scratch(afterAll);

  beforeAll(async () => {
    const files = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
      cpSync(join(ROOT, file), join(copy, file));
    await run(copy, 'git', 'init', '-q');
    await run(copy, 'git', 'add', '-A');
    await run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Copy');
  }, 60_000);

  async function expectToTrace(source: string) {
    const cwd = scratch(onTestFinished, {
      'package.json': '{}',
      'paper.xml': tei({ title: 'Tidal Sorting', entries: [{ title: 'Tides' }] }),
    });
    await run(cwd, 'npm', 'install', source);
    const output = await run(cwd, join(cwd, 'node_modules/.bin/headwater'), 'trace', 'paper.xml', '--format', 'jsonl');
    expect(jsonLines(output)).toMatchObject([{ edges: [{ work: { title: 'Tides' } }] }]);
    expect(await run(cwd, process.execPath, '--input-type=module', '-e', PROGRAM_USING_LIBRARY)).toBe('1\n');
    const site = await serving(['paper.xml'], { cwd, program: join(cwd, 'node_modules/.bin/headwater') });
    onTestFinished(async () => void (await site.stop()));
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(site.url)).text())?.[1];
    expect((await fetch(site.url + script)).status).toBe(200);
    expect(await site.get('status')).toMatchObject({ papers: 1 });
  }

  it('traces and serves a paper from a git URL', () => expectToTrace(`git+${pathToFileURL(copy)}`));

  it('traces and serves a paper from npm pack', async () => {
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    await run(copy, 'npm', 'pack');
    await expectToTrace(join(copy, readdirSync(copy).find((name) => name.endsWith('.tgz')) as string));
  });
});
