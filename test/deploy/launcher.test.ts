import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { jarsOf } from '../../deploy/launcher/jars.js';
import { findJava } from '../../deploy/launcher/java.js';
import { JavaServer } from '../../deploy/launcher/java-server.js';
import { withLock } from '../../deploy/launcher/lock.js';
import { freePort, LOOPBACK } from '../../deploy/launcher/ports.js';
import { writeSettings } from '../../deploy/launcher/settings.js';
import { startAll } from '../../deploy/launcher/start-all.js';

let directory: string;
beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), 'headwater-launcher-'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(directory, { recursive: true });
});

function script(name: string, body: string): string {
  mkdirSync(join(directory, 'bin'), { recursive: true });
  const file = join(directory, 'bin', name);
  writeFileSync(file, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return file;
}

/** A shell script in the place of a server. It answers once it has logged `ready`. */
function scriptServer(
  name: string,
  body = 'echo ready; while :; do sleep 0.1; done',
  ports: number[] = [],
): JavaServer {
  const command = script(name, body);
  const server: JavaServer = new JavaServer({
    name,
    address: '',
    home: join(directory, name),
    ports,
    prepare: async () => ({ command, args: [] }),
    probe: async () => expect(readFileSync(server.logFile, 'utf8')).toContain('ready'),
  });
  return server;
}

function bystander(...args: string[]): ReturnType<typeof spawn> {
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)', ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

describe('a server process', () => {
  it('is started once, and can be stopped through another handle', async () => {
    const server = scriptServer('steady');
    await server.start();
    const { pid } = server;
    await server.start();
    const pidAfterSecondStart = server.pid;
    await new JavaServer(server.recipe).stop();

    expect(pid).toBeDefined();
    expect(pidAfterSecondStart).toBe(pid);
    expect(server.pid).toBeUndefined();
  });

  it('is waited for while its command line does not show yet', async () => {
    const hidden = `[ -n "$MARK" ] || MARK=$1 SELF=$0 exec sh -c 'sleep 0.6; exec "$SELF" "$MARK"'`;
    const server = scriptServer('slow', `${hidden}\necho ready; sleep 5`);
    await server.start();

    expect(server.pid).toBeDefined();
    await server.kill();
  });

  it('is not mistaken for another process that has its old pid', async () => {
    const other = bystander();
    const server = scriptServer('stale');
    mkdirSync(server.recipe.home);
    writeFileSync(join(server.recipe.home, 'server.pid'), String(other.pid));
    await server.stop();

    other.kill('SIGINT');
    expect(await once(other, 'exit')).toEqual([null, 'SIGINT']);
  });

  it('names a port that is taken', async () => {
    const port = await freePort();
    const listener = createServer().listen(port, LOOPBACK);
    onTestFinished(() => void listener.close());
    await once(listener, 'listening');

    await expect(scriptServer('late', 'exit', [port]).start()).rejects.toThrow(`late needs 127.0.0.1:${port}`);
  });

  it('shows its log when it fails, and takes down the one started with it', async () => {
    const steady = scriptServer('steady');
    const broken = scriptServer('broken', 'echo no space left; exit 1');

    await expect(startAll([steady, broken])).rejects.toThrow(/broken ended before it answered.*no space left/s);
    expect(steady.pid).toBeUndefined();
  });
});

describe('prerequisites', () => {
  it('says that Java is missing', async () => {
    vi.stubEnv('JAVA_HOME', directory);
    await expect(findJava()).rejects.toThrow('Java was not found');
  });

  it('says that Java is too old', async () => {
    script('java', `echo 'openjdk version "1.8.0_392"' >&2`);
    vi.stubEnv('JAVA_HOME', directory);
    await expect(findJava()).rejects.toThrow('Java 1.8.0_392 is too old');
  });

  it('says that Maven is missing', async () => {
    vi.stubEnv('XDG_CACHE_HOME', directory);
    vi.stubEnv('PATH', directory);
    await expect(jarsOf('kafka')).rejects.toThrow('Maven (mvn) was not found');
  });
});

describe('the lock', () => {
  it('is refused while its launcher runs, and taken over once it has died', async () => {
    const launcher = bystander('deploy/launcher/main.ts');
    writeFileSync(join(directory, 'launcher.pid'), String(launcher.pid));
    const work = vi.fn(async () => {});
    await expect(withLock(directory, work)).rejects.toMatchObject({ code: 'busy' });

    launcher.kill();
    await once(launcher, 'exit');
    await withLock(directory, work);
    expect(work).toHaveBeenCalledOnce();
  });
});

it('escapes what a properties file cannot hold', async () => {
  const file = join(directory, 'server.properties');
  await writeSettings(file, { path: 'é\\ [x]\n' });
  expect(readFileSync(file, 'utf8')).toBe('path=\\u00e9\\u005c [x]\\u000a\n');
});
