import { setTimeout } from 'node:timers/promises';
import { Deployment } from '../../service/rig/deployment.js';
import { eventually } from '../../service/rig/eventually.js';
import { standIn } from '../../stand-in.js';
import { emptyNeo4j } from '../../store/neo4j-database.js';
import { report } from '../report.js';
import { keyed, STREAM, withServers } from './rig.js';

const [PAPERS, ANSWER_MS, WINDOW_MS] = [400, 1000, 40_000];

await withServers(async ({ kafka, neo4j }) => {
  const answer = { body: JSON.stringify({ choices: [{ message: { content: '{"b0": 0.5}' } }] }) };
  const { url, close } = await standIn(
    () => {},
    () => setTimeout(ANSWER_MS, answer),
  );
  const llm = ['--profile=llm', '--llm-url', url, '--llm-model=stand-in', '--llm-concurrency=1', '--llm-cache=none'];

  async function rateOf(workers: number): Promise<number> {
    await emptyNeo4j(neo4j.address);
    const deployment = new Deployment([kafka.address], neo4j.address);
    try {
      await deployment.createTopics({ partitions: 4 });
      const scorers = Array.from({ length: workers }, () => deployment.run('--stage=score', ...llm));
      await Promise.all(
        [deployment.run('--stage=read'), deployment.run('--stage=link'), ...scorers].map((each) => each.ready()),
      );
      await deployment.send('papers', STREAM.slice(0, PAPERS).map(keyed));
      await deployment.settled(['read', 'link']);
      await eventually('a ranking', () => deployment.size('rankings'));
      const before = await deployment.size('rankings');
      await setTimeout(WINDOW_MS);
      return (1000 * ((await deployment.size('rankings')) - before)) / WINDOW_MS;
    } finally {
      await deployment.dispose();
    }
  }

  const [one, four] = [await rateOf(1), await rateOf(4)];
  close();
  report('One score worker, papers/s', one);
  report('Four, as a multiple of one', four / one, { atLeast: 3.5 });
});
