import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Producer } from '../../../src/kafka/client/producer.js';
import { STAGE_NAMES } from '../../../src/service/stage-names.js';
import { headwater, scratch } from '../../cli/program.js';
import { Deployment } from '../../service/rig/deployment.js';
import { eventually } from '../../service/rig/eventually.js';
import type { Running } from '../../service/rig/running.js';
import { report } from '../report.js';
import { cpuMs, keyed, type Servers, STREAM, withServers } from './rig.js';

const ROUND = 1_500;
const PACED = { papers: 300, perSecond: 5 } as const;

/** Every fourth paper, so that each round has old and new ones alike. */
const round = (index: number): string[] => STREAM.filter((_, place) => place % 4 === index).slice(0, ROUND);
const embedded = join(
  scratch((remove) => process.once('exit', remove)),
  'graph.db',
);

async function rateOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return (1000 * ROUND) / (performance.now() - startedAt);
}

/** Returns the rate, after reporting it with each process's CPU time. */
async function measure(
  name: string,
  running: Running,
  servers: Servers,
  work: () => Promise<unknown>,
): Promise<number> {
  const pids = Object.entries({ Headwater: running.pid, Kafka: servers.kafka.pid(), Neo4j: servers.neo4j.pid() });
  const before = pids.map(([, pid]) => cpuMs(pid));
  const rate = await rateOf(work);
  report(`${name}: papers/s`, rate);
  for (const [index, [program, pid]] of pids.entries()) {
    report(`${name}: CPU ms a paper in ${program}`, (cpuMs(pid) - before[index]) / ROUND);
  }
  return rate;
}

async function latencies(deployment: Deployment, arrivals: ReadonlyMap<string, number>): Promise<number[]> {
  const producer = new Producer(deployment.settings);
  const sentAt = new Map<string, number>();
  const startedAt = performance.now();
  for (const [key, value] of round(2).slice(-PACED.papers).map(keyed)) {
    const due = startedAt + (1000 * sentAt.size) / PACED.perSecond;
    await setTimeout(Math.max(0, due - performance.now()));
    sentAt.set(key, due);
    await producer.send([{ topic: deployment.topic('papers'), key: Buffer.from(key), value }]);
  }
  await producer.close();
  await eventually('the paced rankings', () => [...sentAt.keys()].every((key) => arrivals.has(key)));
  return [...sentAt].map(([key, at]) => (arrivals.get(key) as number) - at).sort((a, b) => a - b);
}

await withServers(async (servers) => {
  const deployment = new Deployment([servers.kafka.address], servers.neo4j.address);
  const arrivals = new Map<string, number>();
  try {
    const service = await deployment.run().ready();
    deployment.follow(({ paper }) => arrivals.set(paper.key, performance.now()));

    for (const [index, name] of ['servers just started', 'servers warm'].entries()) {
      const files = round(index);
      const traced = await rateOf(() => headwater(['trace', ...files, '--store', embedded, '--format=jsonl']));
      report(`${name}: papers/s of trace`, traced);
      const served = await measure(name, service, servers, async () => {
        await deployment.headwater('publish', ...files);
        await eventually('the rankings', () => arrivals.size === (index + 1) * ROUND, { timeoutMs: 600_000 });
      });
      report(`${name}: share of trace's rate`, served / traced, index > 0 ? { atLeast: 1 / 3 } : undefined);
    }

    const waits = await latencies(deployment, arrivals);
    const percentile = (share: number): number => waits[Math.ceil(share * waits.length) - 1];
    report('at 5 papers/s: median ms from publish to ranking', percentile(0.5));
    report('at 5 papers/s: 95th percentile', percentile(0.95), { atMost: 1_000 });
    report('at 5 papers/s: longest', percentile(1));
    await service.end();

    await deployment.headwater('publish', ...round(3));
    for (const stage of STAGE_NAMES) {
      const running = deployment.run(`--stage=${stage}`);
      await eventually('its first message', () => running.metric('headwater_in_flight'));
      const passedOn = async () => (await running.metric('headwater_papers_total')) >= ROUND;
      await measure(`${stage} alone`, running, servers, () =>
        eventually(`${stage} to finish`, passedOn, { timeoutMs: 600_000, everyMs: 200 }),
      );
      await running.end();
    }
  } finally {
    await deployment.dispose();
  }
});
