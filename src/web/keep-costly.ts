const CHEAP_MS = 100;
const KEPT_FOR_TIMES_ITS_COST = 100;
const MOST_KEPT = 64;

/** Keeps an answer that was slow to compute for a hundred times as long as it took. A small store's is always fresh. */
export function keepCostly<Arguments extends unknown[], Result>(
  compute: (...args: Arguments) => Promise<Result>,
): (...args: Arguments) => Promise<Result> {
  const kept = new Map<string, { result: Result; until: number }>();
  return async (...args) => {
    const key = JSON.stringify(args);
    const start = performance.now();
    const earlier = kept.get(key);
    if (earlier && earlier.until > start) return earlier.result;
    const result = await compute(...args);
    const cost = performance.now() - start;
    if (kept.size >= MOST_KEPT) kept.clear();
    if (cost > CHEAP_MS) kept.set(key, { result, until: start + cost * KEPT_FOR_TIMES_ITS_COST });
    return result;
  };
}
