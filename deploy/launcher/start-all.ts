import type { JavaServer, StartOptions } from './java-server.js';

/** Starts the servers side by side. If one fails, those that this call started are stopped again. */
export async function startAll(servers: readonly JavaServer[], options: StartOptions = {}): Promise<void> {
  const stopped = servers.filter((server) => server.pid === undefined);
  for (const server of stopped) await server.requireFreePorts();
  const outcomes = await Promise.allSettled(servers.map((server) => server.start(options)));
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (!failure) return;
  await Promise.all(stopped.map((server) => server.stop()));
  throw failure.reason;
}
