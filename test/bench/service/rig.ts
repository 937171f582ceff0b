import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type PrivateServer, startKafka, startNeo4j } from '../../services/private-servers.js';
import { PAPERS, STREAM_ORDER } from '../pst.js';

export interface Servers {
  readonly kafka: PrivateServer;
  readonly neo4j: PrivateServer;
}

/** The paths of the real papers, oldest first. */
export const STREAM = STREAM_ORDER.map((name) => join(PAPERS, name));

export function keyed(path: string): [key: string, bytes: Buffer] {
  return [basename(path, '.xml'), readFileSync(path)];
}

/** New servers on free ports, for the length of `work`. */
export async function withServers(work: (servers: Servers) => Promise<void>): Promise<void> {
  process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));
  const [kafka, neo4j] = await Promise.all([startKafka(), startNeo4j()]);
  try {
    await work({ kafka, neo4j });
  } finally {
    await Promise.all([kafka.dispose(), neo4j.dispose()]);
  }
}

export function residentMegabytes(pid: number | undefined): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

/** User and system time so far. Linux only. */
export function cpuMs(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}
