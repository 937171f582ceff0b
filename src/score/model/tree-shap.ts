import { MAX_TESTS, type TreeDump } from './tree-dump.js';

/** One column's splits on the way to a leaf. */
interface Gate {
  /** The column's place among the tree's. */
  readonly slot: number;
  /** The share of training rows that pass them. */
  readonly share: number;
  /** The tests at which a row must go left to pass, and right, as bits of a pattern. */
  readonly left: number;
  readonly right: number;
}

const OPEN: Gate = { slot: -1, share: 1, left: 0, right: 0 };

export interface LeafPath {
  readonly value: number;
  readonly gates: readonly Gate[];
}

export function leafPaths(
  { splits, leaves }: TreeDump,
  testOfSplit: readonly number[],
  columns: readonly number[],
): LeafPath[] {
  const covers = new Float64Array(splits.length);
  const coverOf = (node: number): number => (node < 0 ? leaves[~node][1] : covers[node]);
  for (let node = splits.length - 1; node >= 0; node--)
    covers[node] = coverOf(splits[node][3]) + coverOf(splits[node][4]);

  const paths: LeafPath[] = [];
  const visit = (node: number, gates: readonly Gate[]): void => {
    if (node < 0) {
      paths.push({ value: leaves[~node][0], gates });
      return;
    }
    const split = splits[node];
    const slot = columns.indexOf(split[0]);
    const { share, left, right } = gates.find((gate) => gate.slot === slot) ?? OPEN;
    const others = gates.filter((gate) => gate.slot !== slot);
    const shareOf = (child: number): number => share * (coverOf(child) / covers[node] || 0);
    const test = 1 << testOfSplit[node];
    visit(split[3], [...others, { slot, share: shareOf(split[3]), left: left | test, right }]);
    visit(split[4], [...others, { slot, share: shareOf(split[4]), left, right: right | test }]);
  };
  if (splits.length > 0) visit(0, []);
  return paths;
}

/**
 * Adds a tree's exact SHAP values to `values`, by slot.
 * An absent column sends a row down both branches, in the proportions seen in training.
 */
export function treeShap(paths: readonly LeafPath[], pattern: number, values: Float32Array): void {
  for (const { value, gates } of paths) {
    for (const gate of gates)
      values[gate.slot] += value * (passes(gate, pattern) - gate.share) * shapleyWeight(gates, gate, pattern);
  }
}

function passes({ left, right }: Gate, pattern: number): number {
  return Number(((pattern & left) | (~pattern & right)) === 0);
}

const bySize = new Float64Array(MAX_TESTS);

/** Sums, over the subsets of the other gates, the chance of reaching the leaf times the subset's Shapley weight. */
function shapleyWeight(gates: readonly Gate[], own: Gate, pattern: number): number {
  let sizes = 1;
  bySize[0] = 1;
  for (const gate of gates) {
    if (gate === own) continue;
    const passed = passes(gate, pattern);
    bySize[sizes] = 0;
    for (let size = sizes++; size > 0; size--) bySize[size] = bySize[size] * gate.share + bySize[size - 1] * passed;
    bySize[0] *= gate.share;
  }
  let total = 0;
  let weight = 1 / sizes;
  for (let size = 0; size < sizes; size++) {
    total += weight * bySize[size];
    weight *= (size + 1) / (sizes - size - 1);
  }
  return total;
}
