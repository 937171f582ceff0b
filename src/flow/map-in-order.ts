import { concatMap, map, type OperatorFunction, pipe } from 'rxjs';

/**
 * Starts `work` on each value as it arrives, and emits the results in the values' order.
 * It sets no limit of its own: bound the source, as `pullThrough` does.
 */
export function mapInOrder<In, Out>(work: (value: In) => Promise<Out>): OperatorFunction<In, Out> {
  return pipe(
    map((value) => {
      const result = work(value);
      // A failure is reported when its turn comes; until then it must not count as unhandled.
      result.catch(() => {});
      return result;
    }),
    concatMap((result) => result),
  );
}
