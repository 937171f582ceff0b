import { setImmediate } from 'node:timers/promises';
import { concatAll, concatMap, defer, finalize, type OperatorFunction, tap } from 'rxjs';

/**
 * Hands `work` whatever has piled up, at most `size` values and one batch at a time, and emits its results singly.
 * A lone value waits for no timer, and a busy stream gets large batches. The pile is unbounded: bound the source.
 */
export function inBatches<In, Out>(
  size: number,
  work: (batch: In[]) => Promise<readonly Out[]>,
): OperatorFunction<In, Out> {
  return (source) =>
    defer(() => {
      const pile: In[] = [];
      return source.pipe(
        tap((value) => pile.push(value)),
        concatMap(async () => {
          if (pile.length === 0) return [];
          await setImmediate();
          return pile.length === 0 ? [] : work(pile.splice(0, size));
        }),
        concatAll(),
        finalize(() => pile.splice(0)),
      );
    });
}
