import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Memory } from '../../../src/link/graph/memory.js';
import { DIMENSIONS, NODE2VEC_DEFAULTS } from '../../../src/link/graph/node2vec.js';
import { Random } from '../../../src/link/graph/random.js';
import { type Arrival, cite, GrowingGraph } from './growing-graph.js';
import { histories } from './histories.js';

const range = (length: number) => Array.from({ length }, (_, index) => index);

function cosine({ vectors }: GrowingGraph, one: number, other: number): number {
  const [a, b] = [vectors.vector(one), vectors.vector(other)];
  if (!a || !b) return Number.NaN;
  return a.reduce((sum, x, i) => sum + x * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
}

function inputVector({ memory }: GrowingGraph, node: number): Float32Array {
  const columns = memory.snapshot();
  const start = (new Int32Array(columns['node2vec.rows'].slice().buffer)[node] - 1) * 2 * DIMENSIONS;
  const vector = new Float32Array(columns['skipGram.rows'].slice().buffer).slice(start, start + DIMENSIONS);
  expect(vector).toHaveLength(DIMENSIONS);
  return vector;
}

describe('Node2Vec', () => {
  it('has no vector for a node that is unseen, alone or in a lone pair', () => {
    const { vectors } = new GrowingGraph().addAll([
      [0, []],
      [1, [2]],
    ]);
    for (const node of [0, 1, 2, 999]) expect(vectors.vector(node)).toBeUndefined();
  });

  it("gives a work with one neighbour that neighbour's vector, and stores none for it", () => {
    const { vectors, memory } = new GrowingGraph().addAll([[0, range(40)]]);
    expect(vectors.vector(0)).toHaveLength(DIMENSIONS);
    expect(vectors.vector(7)).toEqual(vectors.vector(0));
    expect(memory.snapshot()['skipGram.rows'].byteLength).toBe(DIMENSIONS * 8);
  });

  it.each<[string, Arrival]>([
    ['is cited again', [300, [201, 1]]],
    ['arrives as a paper', [201, [1, 3]]],
  ])('starts a work from that vector when it %s', (_, arrival) => {
    const trained = new GrowingGraph().addAll(range(100).map((node) => [node, [node + 2, node + 4]]));
    trained.add([200, [201, 50]]);
    const frozen = new GrowingGraph(new Memory(trained.memory.snapshot()), { walksPerPaper: 0 }).addAll([arrival]);
    expect(frozen.vectors.vector(201)).not.toEqual(frozen.vectors.vector(200));
    expect(cosine(frozen, 201, 200)).toBeGreaterThan(0.99);
  });

  it('separates communities that arrive interleaved', () => {
    const random = new Random(1);
    const nodes = range(200);
    const growing = new GrowingGraph().addAll(
      nodes.slice(4).map((node) => {
        const kin = range(4).map(() => 4 * random.below(node >> 2) + (node % 4));
        return [node, node % 5 === 0 ? [...kin, random.below(node)] : kin];
      }),
    );
    const amongKin = nodes.filter((node) => {
      const closeness = nodes.map((other) => (other === node ? -1 : cosine(growing, node, other)));
      return closeness.indexOf(Math.max(...closeness)) % 4 === node % 4;
    });
    expect(amongKin.length).toBeGreaterThan(185);
  });

  it('changes no input vector beyond the reach of a walk', () => {
    const growing = new GrowingGraph().addAll(range(100).map((node) => [node + 1, [node]]));
    const read = (nodes: number[]) => nodes.map((node) => inputVector(growing, node));
    const [far, near] = [read(range(90).slice(1)), read([99])];
    growing.add([101, [100]]);
    expect(read(range(90).slice(1))).toEqual(far);
    expect(read([99])).not.toEqual(near);
  });

  it('takes a bounded number of steps, even for a long bibliography that cites a hub', () => {
    const growing = new GrowingGraph();
    for (const node of range(5000)) cite(growing.graph, [node + 1, [0]]);
    growing.add([5001, range(300)]);
    const steps = vi.spyOn(growing.graph, 'neighbour');
    growing.add([5002, range(300)]);
    expect(steps.mock.calls.length).toBeLessThan(3 * NODE2VEC_DEFAULTS.walksPerPaper * NODE2VEC_DEFAULTS.walkLength);
  });

  it('has a finite vector for every node with two edges, whatever the history', () => {
    const property = fc.property(histories, (history) => {
      const { graph, vectors } = new GrowingGraph().addAll(history);
      for (const node of range(graph.size)) {
        if (graph.degree(node) > 1) expect(vectors.vector(node)?.every(Number.isFinite)).toBe(true);
        if (graph.degree(node) === 0) expect(vectors.vector(node)).toBeUndefined();
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
