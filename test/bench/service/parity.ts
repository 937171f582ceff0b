import { join } from 'node:path';
import { readPaperList } from '../../../src/eval/pst-labels.js';
import { scratch } from '../../cli/program.js';
import { Deployment } from '../../service/rig/deployment.js';
import { LABELS, PAPERS, STREAM_ORDER } from '../pst.js';
import { report } from '../report.js';
import { withServers } from './rig.js';

const SOURCE_EDGES = `
  MATCH (p:Paper)-[s:SOURCE]->(w:Paper)
  RETURN p.id AS paper, w.id AS work, s.rank AS rank, s.score AS score, s.model AS model, s.evidence AS evidence`;

const labelled = await readPaperList(LABELS);
const files = STREAM_ORDER.filter((name) => labelled.has(name.replace('.xml', ''))).map((name) => join(PAPERS, name));
const embedded = join(
  scratch((remove) => process.once('exit', remove)),
  'graph.db',
);

function compare(name: string, actual: readonly string[], expected: readonly string[]): void {
  const differing = Array.from(actual.length > expected.length ? actual : expected).filter(
    (_, index) => actual[index] !== expected[index],
  );
  report(name, expected.length, { atLeast: 1 });
  report(`${name} that differ`, differing.length, { atMost: 0 });
}

await withServers(async ({ kafka, neo4j }) => {
  const deployment = new Deployment([kafka.address], neo4j.address);
  const lines = async (...args: string[]): Promise<string[]> => {
    const { status, stdout, stderr } = await deployment.headwater(...args);
    if (status !== 0) throw new Error(`headwater ${args[0]} exited with ${status}: ${stderr}`);
    return stdout.split('\n').filter(Boolean);
  };
  const sources = async (store: string) =>
    (await lines('cypher', SOURCE_EDGES, '--store', store, '--format=jsonl')).sort();
  try {
    const traced = await lines('trace', ...files, '--store', embedded, '--format=jsonl');
    await lines('publish', ...files);
    deployment.run();
    const received = await lines('subscribe', '--from-beginning', `--limit=${files.length}`, '--format=jsonl');
    compare('rankings', received, traced);
    compare('SOURCE edges', await sources(neo4j.address), await sources(embedded));
  } finally {
    await deployment.dispose();
  }
});
