import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/link/graph/random.js';
import { requireData } from '../data.js';
import type { Arrival } from '../link/graph/growing-graph.js';

function readPairs(path: string): number[][] {
  const lines = readFileSync(join(requireData(), 'graphs', path), 'utf8').trim();
  return lines.split('\n').map((line) => line.split('\t').map(Number));
}

export function shuffled(count: number, random: Random): number[] {
  const order = Array.from({ length: count }, (_, index) => index);
  for (let index = count - 1; index > 0; index--) {
    const other = random.below(index + 1);
    [order[index], order[other]] = [order[other], order[index]];
  }
  return order;
}

/** cit-HepPh by year, then by arXiv number, which holds the month. Nodes are numbered as they are first seen. */
export function hepPhByDate(): Arrival[] {
  const dated = readPairs('cit-hepph/cit-HepPh-dates.txt').sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const references = new Map<number, number[]>(dated.map(([id]) => [id, []]));
  for (const [paper, work] of readPairs('cit-hepph/cit-HepPh.txt')) {
    const works = references.get(paper);
    if (!works) throw new Error(`cit-HepPh has no date for ${paper}`);
    works.push(work);
  }
  const nodes = new Map<number, number>();
  const nodeOf = (id: number) => nodes.get(id) ?? nodes.set(id, nodes.size).size - 1;
  return [...references].map(([paper, works]) => [nodeOf(paper), works.map(nodeOf)]);
}

/** A labelled graph, node by node in a random order, each bringing its edges to the nodes already there. */
export function inRandomOrder(name: 'cora' | 'pubmed', seed: number): { arrivals: Arrival[]; labels: number[] } {
  const labelled = readPairs(`planetoid/${name}/labels.tsv`);
  const places = shuffled(labelled.length, new Random(seed));
  const labels = labelled.map(() => 0);
  for (const [id, label] of labelled) labels[places[id]] = label;
  const earlier = labelled.map((): number[] => []);
  for (const [one, other] of readPairs(`planetoid/${name}/edges.tsv`)) {
    earlier[Math.max(places[one], places[other])].push(Math.min(places[one], places[other]));
  }
  return { arrivals: [...earlier.entries()], labels };
}

/** Papers of 40 references: 27 new works, and 13 known ones drawn in proportion to their citations. */
export function typicalPapers(count: number, seed: number): Arrival[] {
  const random = new Random(seed);
  const cited: number[] = [];
  let size = 0;
  return Array.from({ length: count }, () => {
    const known = Array.from({ length: Math.min(13, cited.length) }, () => cited[random.below(cited.length)]);
    const works = [...known, ...Array.from({ length: 27 }, () => size++)];
    cited.push(...works, size);
    return [size++, works];
  });
}
