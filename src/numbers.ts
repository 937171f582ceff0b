export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** NaN when there are no items, as with `max` and `min`: the trees read NaN as "unknown". */
export function mean<T>(items: readonly T[], value: (item: T) => number): number {
  return sum(items, value) / items.length;
}

export function max<T>(items: readonly T[], value: (item: T) => number): number {
  let largest = Number.NaN;
  for (const item of items) {
    const candidate = value(item);
    if (candidate > largest || Number.isNaN(largest)) largest = candidate;
  }
  return largest;
}

export function min<T>(items: readonly T[], value: (item: T) => number): number {
  return -max(items, (item) => -value(item));
}
