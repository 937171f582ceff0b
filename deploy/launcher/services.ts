import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { COMPOSE_SERVERS, compose, usesDocker } from './compose.js';
import type { JavaServer } from './java-server.js';
import { kafkaServer } from './kafka.js';
import { neo4jServer } from './neo4j.js';
import { untilAnswering } from './readiness.js';
import { startAll } from './start-all.js';

function serversIn(directory: string): JavaServer[] {
  return [
    kafkaServer({ home: join(directory, 'kafka'), port: 9092, controllerPort: 19093 }),
    neo4jServer({ home: join(directory, 'neo4j'), port: 7687 }),
  ];
}

export async function up(directory: string): Promise<void> {
  const servers = serversIn(directory);
  const javaRuns = servers.some((server) => server.pid !== undefined);
  if (!javaRuns && (await usesDocker())) {
    await compose(['up', '--detach', '--wait', ...COMPOSE_SERVERS]);
    for (const { recipe } of servers) await untilAnswering(recipe.name, recipe.probe);
  } else {
    console.error(`Running Kafka and Neo4j on Java, with data and logs in ${directory}`);
    await startAll(servers, { detached: true });
  }
  for (const { recipe } of servers) console.log(`${recipe.name} answers on ${recipe.address}`);
}

export async function down(directory: string, { wipe }: { readonly wipe: boolean }): Promise<void> {
  const servers = serversIn(directory);
  await Promise.all(servers.map((server) => server.stop()));
  if (wipe) await Promise.all(servers.map(({ recipe }) => rm(recipe.home, { recursive: true, force: true })));
  if (await usesDocker()) await compose(wipe ? ['down', '--volumes'] : ['stop', ...COMPOSE_SERVERS]);
  console.log(`Kafka and Neo4j are down, and their data is ${wipe ? 'deleted' : 'kept'}`);
}
