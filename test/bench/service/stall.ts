import { setTimeout } from 'node:timers/promises';
import { SESSION_TIMEOUT_MS } from '../../../src/kafka/client/consumer.js';
import { start } from '../../cli/program.js';
import { Deployment } from '../../service/rig/deployment.js';
import { eventually } from '../../service/rig/eventually.js';
import { scoreSlowly } from '../../service/rig/slow-scoring.js';
import { report } from '../report.js';
import { keyed, residentMegabytes, STREAM, withServers } from './rig.js';

const BEFORE = 300;
const WAITING = 5_000;
const STALL_SECONDS = 60;
const SLOWLY_SCORED = 500;

/** Compares the peak of the first ten seconds, in which the pipeline fills, with that of the rest. */
async function watchMemory(name: string, pid: number | undefined): Promise<void> {
  const samples: number[] = [];
  while (samples.length < STALL_SECONDS) samples.push(await setTimeout(1000).then(() => residentMegabytes(pid)));
  const [early, late] = [Math.max(...samples.slice(0, 10)), Math.max(...samples.slice(10))];
  report(`${name}: peak MB in the first 10 s`, early);
  report(`${name}: peak MB in the next 50 s`, late, { atMost: Math.round(1.1 * early) });
  report(`${name}: MB at the end`, samples[STALL_SECONDS - 1]);
}

await withServers(async ({ kafka, neo4j }) => {
  const deployment = new Deployment([kafka.address], neo4j.address);
  const signalNeo4j = (signal: NodeJS.Signals) => process.kill(neo4j.pid() as number, signal);
  try {
    const service = await deployment.run().ready();
    await deployment.headwater('publish', ...STREAM.slice(0, BEFORE));
    await deployment.settled();

    signalNeo4j('SIGSTOP');
    const publishing = deployment.headwater('publish', ...STREAM.slice(BEFORE, BEFORE + WAITING));
    await watchMemory('run, with Neo4j frozen', service.pid);
    await publishing;
    const waiting = (await deployment.size('papers')) - (await deployment.size('rankings'));
    report('papers waiting', waiting, { atLeast: WAITING });
    signalNeo4j('SIGCONT');
    await deployment.settled(undefined, 900_000);
    const rankings = await deployment.size('rankings');
    report('rankings once it thawed', rankings);
    report('dead letters', await deployment.size('dead-letters'));
    report(
      'messages lost or repeated',
      Math.abs(BEFORE + WAITING - rankings - (await deployment.size('dead-letters'))),
      {
        atMost: 0,
      },
    );
    await service.end();

    const flags = ['--from-beginning', '--format=jsonl', `--limit=${rankings}`];
    const { child, done } = start(['subscribe', ...flags], { env: deployment.env });
    child.stdout.pause();
    await watchMemory('subscribe, with its output unread', child.pid);
    child.stdout.resume();
    await eventually('subscribe to finish', () => child.exitCode !== null);
    report('rankings then printed once each', new Set((await done).stdout.trim().split('\n')).size, {
      atLeast: rankings,
    });
  } finally {
    await deployment.dispose();
  }

  const slow = new Deployment([kafka.address], neo4j.address);
  await slow.createTopics();
  await slow.send('papers', STREAM.slice(0, SLOWLY_SCORED).map(keyed));
  const calls = await scoreSlowly(slow, { sessionTimeoutMs: SESSION_TIMEOUT_MS, delayMs: 3 * SESSION_TIMEOUT_MS });
  report('scoring held up for three session timeouts: calls to the model', calls, { atMost: SLOWLY_SCORED });
  report('scoring held up for three session timeouts: rankings', await slow.size('rankings'), {
    atMost: SLOWLY_SCORED,
  });
});
