import { describe, expect, it } from 'vitest';
import { cite, graphOf } from './growing-graph.js';

describe('CitationGraph', () => {
  it('drops a citation of oneself', () => {
    const graph = graphOf([[0, [0, 1]]]);
    expect([...graph.references.of(0)]).toEqual([1]);
    expect(graph.citers.size(0)).toBe(0);
  });

  it('replaces references in both directions, and returns the old ones', () => {
    const graph = graphOf([
      [0, [2, 3]],
      [1, [2]],
    ]);
    expect(cite(graph, [0, [4]])).toEqual([2, 3]);
    expect([2, 3, 4].map((work) => [...graph.citers.of(work)])).toEqual([[1], [], [0]]);
  });

  it('keeps each emphasis with its citer', () => {
    const graph = graphOf([[0, [2]]]);
    graph.setReferences(1, new Map([[2, 0.25]]));
    graph.setReferences(0, new Map([[2, 0.5]]));
    expect([...graph.citers.of(2)]).toEqual([1, 0]);
    expect([graph.emphasis(2, 0), graph.emphasis(2, 1)]).toEqual([0.25, 0.5]);
  });

  it('can be read as undirected', () => {
    const graph = graphOf([
      [0, [1]],
      [1, [2]],
    ]);
    expect([graph.degree(1), graph.neighbour(1, 0), graph.neighbour(1, 1)]).toEqual([2, 2, 0]);
    expect([graph.adjacent(0, 1), graph.adjacent(1, 0), graph.adjacent(0, 2)]).toEqual([true, true, false]);
  });

  it('never shrinks', () => {
    const graph = graphOf([[4, []]]);
    graph.grow(2);
    expect(graph.size).toBe(5);
  });
});
