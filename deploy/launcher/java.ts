import { join } from 'node:path';
import { LaunchError } from './errors.js';
import { type JarSet, jarsOf } from './jars.js';
import { type CommandLine, runProgram } from './program.js';

const OLDEST_JAVA = 17;

/** The serial collector has no background threads to compete with Headwater, and these heaps keep its pauses short. */
const JVM_OPTIONS = ['-XX:+UseSerialGC', '-XX:+ExitOnOutOfMemoryError', '-Djava.net.preferIPv4Stack=true'];

/** For programs that end before optimised code would pay for its compilation. */
export const SHORT_RUN: readonly string[] = ['-XX:TieredStopAtLevel=1'];

export async function findJava(): Promise<string> {
  const command = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'java') : 'java';
  const advice = `Install Java ${OLDEST_JAVA} or 21 and put it on PATH or in JAVA_HOME, or start Docker.`;
  const banner = await runProgram({ command, args: ['-version'] }).catch((cause: unknown) => {
    throw new LaunchError('no-java', `Java was not found (tried ${command}). ${advice}`, { cause });
  });
  const version = /version "([^"]+)"/.exec(banner)?.[1] ?? 'of unknown version';
  if (Number.parseInt(version, 10) >= OLDEST_JAVA) return command;
  throw new LaunchError('no-java', `Java ${version} is too old. ${advice}`);
}

/** The command line for a main class in one set of jars, which are downloaded if need be. */
export async function javaCommand(jars: JarSet, args: readonly string[]): Promise<CommandLine> {
  const command = await findJava();
  return { command, args: [...JVM_OPTIONS, '-cp', join(await jarsOf(jars), '*'), ...args] };
}
