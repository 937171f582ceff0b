import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CitationGraph } from '../../src/link/graph/citation-graph.js';
import { DIMENSIONS, NODE2VEC_DEFAULTS } from '../../src/link/graph/node2vec.js';
import { DAMPING, ERROR_BOUND } from '../../src/link/graph/pagerank.js';
import { sum } from '../../src/numbers.js';
import { ROOT, scratch } from '../cli/program.js';
import { cite, GrowingGraph } from '../link/graph/growing-graph.js';
import { fiveFoldAccuracy } from './graph-classifier.js';
import { inRandomOrder, typicalPapers } from './graph-streams.js';
import { cpuSeconds, report } from './report.js';

/** No setting was chosen on these. */
const SEEDS = { cora: [101, 102, 103], pubmed: [101] };
const PAPERS_FOR_A_MILLION = 35_715;
const PAPERS_TIMED = 2000;

const edges = join(
  scratch((remove) => process.on('exit', remove)),
  'edges.tsv',
);

function askPeer(task: string, graph: CitationGraph, settings: object) {
  const lines = Array.from({ length: graph.size }, (_, paper) =>
    [...graph.references.of(paper)].map((work) => `${paper}\t${work}\n`).join(''),
  );
  writeFileSync(edges, lines.join(''));
  const python = [join(ROOT, 'models/training/python'), '--peers', '-m', 'headwater_training.peers', task];
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', NUMBA_NUM_THREADS: '1' };
  const input = JSON.stringify({ edges, ...settings });
  return JSON.parse(execFileSync('bash', python, { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

/** The peers get the whole graph at once, the same settings and as near the same number of walks as they can take. */
function batchNode2Vec(graph: CitationGraph, walks: number, seed: number, wantsVectors: boolean) {
  const walksPerNode = Math.max(1, Math.round(walks / graph.size));
  return askPeer('node2vec', graph, { ...NODE2VEC_DEFAULTS, dimensions: DIMENSIONS, walksPerNode, seed, wantsVectors });
}

function compareTraining(name: 'cora' | 'pubmed'): void {
  const runs = SEEDS[name].map((seed) => {
    const { arrivals, labels } = inRandomOrder(name, seed);
    const { graph, vectors } = new GrowingGraph();
    let walks = 0;
    const seconds = cpuSeconds(() => {
      for (const [index, arrival] of arrivals.entries()) {
        cite(graph, arrival);
        walks += vectors.update(arrival[0], seed * arrivals.length + index);
      }
    });
    const peer = batchNode2Vec(graph, walks, seed, true);
    const accuracy = (vectorOf: (node: number) => ArrayLike<number> | undefined) =>
      fiveFoldAccuracy(
        labels.map((label, node) => ({
          label,
          vector: Float32Array.from(vectorOf(node) ?? Array(DIMENSIONS).fill(0)),
        })),
        seed,
      );
    return {
      gensim: walks / seconds / (peer.walks / peer.gensim),
      pecanpy: walks / seconds / (peer.walks / peer.pecanpy),
      ours: accuracy((node) => vectors.vector(node)),
      theirs: accuracy((node) => peer.vectors[node]),
    };
  });
  const mean = (figure: keyof (typeof runs)[0]) => sum(runs, (run) => run[figure]) / runs.length;
  report(`${name}: walks/s, as a multiple of gensim's`, mean('gensim'), { atLeast: 1 });
  report(`${name}: walks/s, as a multiple of PecanPy's`, mean('pecanpy'), { atLeast: 1 });
  report(`${name}: their accuracy`, mean('theirs'));
  report(`${name}: our accuracy`, mean('ours'), { atLeast: Number((mean('theirs') - 0.02).toFixed(4)) });
}

function compareUpdating(): void {
  const arrivals = typicalPapers(PAPERS_FOR_A_MILLION + PAPERS_TIMED, SEEDS.cora[0]);
  const { graph, pagerank, vectors } = new GrowingGraph().addAll(arrivals.slice(0, PAPERS_FOR_A_MILLION));
  let [ranking, training, walks] = [0, 0, 0];
  for (const arrival of arrivals.slice(PAPERS_FOR_A_MILLION)) {
    const before = cite(graph, arrival);
    ranking += cpuSeconds(() => pagerank.update(arrival[0], before)) / PAPERS_TIMED;
    training += cpuSeconds(() => (walks += vectors.update(arrival[0], arrival[0]))) / PAPERS_TIMED;
  }

  const exact: { values: number[]; seconds: number } = askPeer('pagerank', graph, { damping: DAMPING });
  const nodes = [...exact.values.keys()];
  const total = sum(nodes, (node) => pagerank.value(node));
  const distance = sum(nodes, (node) => Math.abs(pagerank.value(node) / total - exact.values[node]));
  report(`${graph.size} works: PageRank's L1 distance to igraph's`, distance, { atMost: ERROR_BOUND });
  report("igraph's PageRank, as a multiple of one update", exact.seconds / ranking, { atLeast: 1000 });
  const { gensim } = batchNode2Vec(graph, (walks / PAPERS_TIMED) * arrivals.length, SEEDS.cora[0], false);
  report("gensim's training, as a multiple of one update", gensim / training, { atLeast: 1000 });
}

compareTraining('cora');
compareTraining('pubmed');
compareUpdating();
