import { DIMENSIONS } from '../../src/link/graph/node2vec.js';
import { ERROR_BOUND } from '../../src/link/graph/pagerank.js';
import { distanceToBatch } from '../link/graph/batch-pagerank.js';
import { type Arrival, cite, GrowingGraph } from '../link/graph/growing-graph.js';
import { fiveFoldAccuracy } from './graph-classifier.js';
import { hepPhByDate, inRandomOrder, typicalPapers } from './graph-streams.js';
import { cpuSeconds, report } from './report.js';

const CORA_TARGET = 0.78;
/** No setting was chosen on these. */
const SEEDS = [101, 102, 103];

/** Streams the arrivals in, and returns the milliseconds of CPU time that each took. */
function timed(arrivals: readonly Arrival[], update: (arrival: Arrival, index: number) => void): number {
  return (1000 * cpuSeconds(() => arrivals.forEach(update))) / arrivals.length;
}

function measurePageRank(): void {
  const { graph, pagerank } = new GrowingGraph();
  const cost = timed(hepPhByDate(), (arrival) => pagerank.update(arrival[0], cite(graph, arrival)));
  report(`PageRank, cit-HepPh, ${graph.size} nodes, L1 distance`, distanceToBatch(graph, pagerank), {
    atMost: ERROR_BOUND,
  });
  report('PageRank, ms a paper', cost);
}

function measureCost(): void {
  const { graph, vectors } = new GrowingGraph();
  const cost = timed(typicalPapers(7500, SEEDS[0]), (arrival, index) => {
    cite(graph, arrival);
    vectors.update(arrival[0], index);
  });
  report(`node2vec, synthetic papers of 40 references, ${graph.size} nodes, ms a paper`, cost);
}

/** Every node is classified; one without a vector counts as all zeros. */
function accuracy(name: 'cora' | 'pubmed', seed: number): number {
  const { arrivals, labels } = inRandomOrder(name, seed);
  const { vectors } = new GrowingGraph().addAll(arrivals, seed * arrivals.length);
  const blank = new Float32Array(DIMENSIONS);
  return fiveFoldAccuracy(
    labels.map((label, node) => ({ label, vector: vectors.vector(node) ?? blank })),
    seed,
  );
}

function measureCora(): void {
  const runs = SEEDS.map((seed) => accuracy('cora', seed));
  const mean = runs.reduce((sum, run) => sum + run) / runs.length;
  const range = `${Math.min(...runs).toFixed(3)} to ${Math.max(...runs).toFixed(3)}`;
  report(`node2vec, Cora, mean accuracy of ${runs.length} seeds (${range})`, mean, { atLeast: CORA_TARGET });
}

measurePageRank();
measureCost();
measureCora();
report('node2vec, PubMed, accuracy of 1 seed', accuracy('pubmed', SEEDS[0]));
