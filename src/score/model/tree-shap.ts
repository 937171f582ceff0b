import type { TreeDump } from './tree-dump.js';

/** For one column on the way to a leaf: the share of training rows that pass its splits, and whether this row does. */
type Gate = readonly [column: number, share: number, passes: number];

/**
 * A tree's exact SHAP values, handed to `add` in parts.
 * An absent column sends a row down both branches, in the proportions seen in training.
 */
export function addTreeShap(
  { splits, leaves }: TreeDump,
  goesLeft: (split: number) => boolean,
  add: (column: number, value: number) => void,
): void {
  const covers = new Float64Array(splits.length);
  const coverOf = (node: number): number => (node < 0 ? leaves[~node][1] : covers[node]);
  for (let node = splits.length - 1; node >= 0; node--)
    covers[node] = coverOf(splits[node][3]) + coverOf(splits[node][4]);

  const visit = (node: number, gates: readonly Gate[]): void => {
    if (node < 0) {
      for (const gate of gates) add(gate[0], leaves[~node][0] * (gate[2] - gate[1]) * shapleyWeight(gates, gate));
      return;
    }
    const [column, , , left, right] = splits[node];
    const [, share, passes] = gates.find(([other]) => other === column) ?? [column, 1, 1];
    const others = gates.filter(([other]) => other !== column);
    for (const child of [left, right]) {
      const taken = goesLeft(node) === (child === left);
      visit(child, [...others, [column, share * (coverOf(child) / covers[node] || 0), taken ? passes : 0]]);
    }
  };
  if (splits.length > 0) visit(0, []);
}

/** Sums, over the subsets of the other gates, the chance of reaching the leaf times the subset's Shapley weight. */
function shapleyWeight(gates: readonly Gate[], left: Gate): number {
  const bySize = [1];
  for (const gate of gates) {
    if (gate === left) continue;
    bySize.push(0);
    for (let size = bySize.length - 1; size > 0; size--)
      bySize[size] = bySize[size] * gate[1] + bySize[size - 1] * gate[2];
    bySize[0] *= gate[1];
  }
  let total = 0;
  let weight = 1 / gates.length;
  for (let size = 0; size < bySize.length; size++) {
    total += weight * bySize[size];
    weight *= (size + 1) / (gates.length - size - 1);
  }
  return total;
}
