import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { deployDirectory, jarCacheDirectory } from './directories.js';
import { LaunchError } from './errors.js';
import { runProgram, succeeds } from './program.js';

export type JarSet = 'kafka' | 'neo4j';

const COPY_DEPENDENCIES = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';

/** The directory of a server's jars. It is named after the pom's content, so a changed pom downloads anew. */
export async function jarsOf(set: JarSet): Promise<string> {
  const pom = join(deployDirectory, 'maven', set, 'pom.xml');
  const content = await readFile(pom);
  const directory = join(
    jarCacheDirectory(),
    `${set}-${createHash('sha256').update(content).digest('hex').slice(0, 12)}`,
  );
  if (existsSync(directory)) return directory;

  if (!(await succeeds({ command: 'mvn', args: ['--version'] }))) {
    throw new LaunchError('no-jars', `Maven (mvn) was not found. Install it to download ${set}, or start Docker.`);
  }
  console.error(`Downloading ${set} from Maven Central into ${directory}`);
  await download(pom, directory).catch((cause: Error) => {
    throw new LaunchError('no-jars', `Could not download ${set}: ${cause.message}`, { cause });
  });
  return directory;
}

/** The directory appears whole or not at all, also when two processes download at once. */
async function download(pom: string, directory: string): Promise<void> {
  await mkdir(jarCacheDirectory(), { recursive: true });
  const partial = await mkdtemp(`${directory}.partial-`);
  try {
    const args = ['-B', '-q', '-f', pom, COPY_DEPENDENCIES, '-DincludeScope=runtime', `-DoutputDirectory=${partial}`];
    await runProgram({ command: 'mvn', args });
    await rename(partial, directory);
  } catch (error) {
    await rm(partial, { recursive: true, force: true });
    if (!existsSync(directory)) throw error;
  }
}
