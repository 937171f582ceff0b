import { setTimeout } from 'node:timers/promises';
import type { TopicKind } from '../../../src/kafka/topics.js';
import { STAGE_NAMES, type StageName } from '../../../src/service/stage-names.js';
import type { PrivateServer } from '../../services/private-servers.js';
import { Deployment, type Pair } from '../rig/deployment.js';
import { eventually } from '../rig/eventually.js';
import type { Running } from '../rig/running.js';
import { type Audit, audit } from './audit.js';

export interface FaultPlan {
  readonly kafka: PrivateServer;
  readonly neo4j: PrivateServer;
  /** Good papers, by key. */
  readonly papers: ReadonlyMap<string, Buffer>;
  readonly kills: number;
  readonly sessionSeconds: number;
  readonly onFault?: (description: string) => void;
}

export interface FaultReport extends Audit {
  readonly badMessages: number;
  /** Faults that struck while a process had messages in flight. */
  readonly faultsMidWork: number;
  readonly faults: number;
  /** Processes that ended without being killed. */
  readonly exits: number;
}

interface Fault {
  readonly name: string;
  /** It strikes when a process of this stage is at work. */
  readonly stage: StageName;
  strike(victim: Running): Promise<void>;
}

/** Two processes for each stage. Before each fault it sends a share of the papers, with bad messages among them. */
export async function faultRun(plan: FaultPlan): Promise<FaultReport> {
  const { kafka, neo4j, papers, kills, sessionSeconds, onFault } = plan;
  const deployment = new Deployment([kafka.address], neo4j.address);
  const start = (stage: StageName) => deployment.run(`--stage=${stage}`, `--session-timeout=${sessionSeconds}`);
  const pairs = new Map<StageName, Running[]>();
  const pairOf = (stage: StageName) => pairs.get(stage) as Running[];

  const kill = (stage: StageName): Fault => ({
    name: `kill -9 ${stage}`,
    stage,
    async strike(victim) {
      await victim.end('SIGKILL');
      pairs.set(stage, [...pairOf(stage).filter((other) => other !== victim), start(stage)]);
    },
  });
  const restart = (name: string, server: PrivateServer, stage: StageName): Fault => ({
    name: `kill -9 and restart ${name}`,
    stage,
    strike: () => server.kill().then(() => server.start()),
  });
  const freeze: Fault = {
    name: 'freeze the link writer until its standby has taken over, and resume it',
    stage: 'link',
    async strike(writer) {
      writer.signal('SIGSTOP');
      const standby = pairOf('link').find((other) => other !== writer) as Running;
      const passedOn = () => standby.metric('headwater_papers_total');
      const before = await passedOn();
      await deployment.send('papers', shares.pop() ?? []);
      await eventually('the standby to link', async () => (await passedOn()) > before);
      writer.signal('SIGCONT');
    },
  };

  const faults = Array.from({ length: kills }, (_, index) => kill(STAGE_NAMES[index % STAGE_NAMES.length]));
  [freeze, restart('Kafka', kafka, 'link'), restart('Neo4j', neo4j, 'score')].forEach((fault, index) => {
    faults.splice(Math.ceil(((index + 1) * kills) / 4) + index, 0, fault);
  });
  const shares = deal([...papers], faults.length + 1).reverse();
  const badKeys: string[] = [];
  let faultsMidWork = 0;

  try {
    await deployment.createTopics({ partitions: 4 });
    for (const stage of STAGE_NAMES) pairs.set(stage, [start(stage), start(stage)]);
    for (const [round, fault] of faults.entries()) {
      for (const running of [...pairs.values()].flat()) await running.ready();
      const share = shares.pop() ?? [];
      const bad = badMessages(round, share[0][1]);
      badKeys.push(...bad.map(([, [key]]) => key as string));
      const sentTo = (topic: TopicKind) => bad.filter(([kind]) => kind === topic).map(([, pair]) => pair);
      await deployment.send('papers', [share[0], ...sentTo('papers'), ...share.slice(1)]);
      const busy = await findBusy(pairOf(fault.stage));
      faultsMidWork += busy ? 1 : 0;
      onFault?.(`${fault.name}${busy ? '' : ' (idle)'}`);
      await fault.strike(busy ?? (await findOwner(pairOf(fault.stage))));
      for (const topic of ['read', 'linked'] as const) await deployment.send(topic, sentTo(topic));
      await deployment.settled();
    }
    const exits = deployment.processes.filter(({ program }) => program.child.exitCode !== null).length;
    const found = await audit(deployment, papers, badKeys);
    return { ...found, badMessages: badKeys.length, faults: faults.length, faultsMidWork, exits };
  } catch (cause) {
    const tails = [...pairs.values()].flat().map(({ program }) => program.output.stderr.slice(-1_500));
    throw new Error(`The fault run failed. The processes last logged:\n${tails.join('\n')}`, { cause });
  } finally {
    await deployment.dispose();
  }
}

function deal<T>(items: readonly T[], hands: number): T[][] {
  const edge = (hand: number): number => Math.floor((hand * items.length) / hands);
  return Array.from({ length: hands }, (_, hand) => items.slice(edge(hand), edge(hand + 1)));
}

function badMessages(round: number, paper: Buffer): [TopicKind, Pair][] {
  return [
    ['papers', [`truncated-${round}`, paper.subarray(0, paper.length >> 1)]],
    ['papers', [`html-${round}`, '<!doctype html><html><body>Not found</body></html>']],
    ['papers', [`tombstone-${round}`, null]],
    ['read', [`stray-paper-${round}`, paper]],
    ['linked', [`garbage-${round}`, Buffer.from([0, 0, 0, 2, 123, 125, round])]],
  ];
}

/** The first process seen with messages in flight. */
async function findBusy(pair: readonly Running[]): Promise<Running | undefined> {
  for (const deadline = Date.now() + 10_000; Date.now() < deadline; await setTimeout(5)) {
    for (const running of pair) if ((await running.metric('headwater_in_flight')) > 0) return running;
  }
  return undefined;
}

async function findOwner([first, second]: readonly Running[]): Promise<Running> {
  return (await first.metric('headwater_partitions')) > 0 ? first : second;
}
