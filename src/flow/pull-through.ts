import { EventEmitter, on, once } from 'node:events';
import { from, type OperatorFunction } from 'rxjs';

/**
 * Gives an operator backpressure: `source` is read only while its values in flight fill fewer than `limit` places.
 * A value is in flight until the caller is done with its result. The operator must emit one result a value, in order.
 * When the source fails, the results in flight are still delivered before its error.
 */
export async function* pullThrough<In, Out>(
  source: Iterable<In> | AsyncIterable<In>,
  operator: OperatorFunction<In, Out>,
  limit: number,
  placesOf: (value: In) => number = () => 1,
): AsyncGenerator<Out> {
  const events = new EventEmitter();
  const places: number[] = [];
  let inFlight = 0;
  let stopped = false;
  let sourceFailure: { error: unknown } | undefined;

  async function* throttled(): AsyncGenerator<In> {
    try {
      for await (const value of source) {
        places.push(placesOf(value));
        inFlight += places[places.length - 1];
        yield value;
        while (inFlight >= limit && !stopped) await once(events, 'room');
        if (stopped) return;
      }
    } catch (error) {
      sourceFailure = { error };
    }
  }

  const notices = on(events, 'notice') as AsyncIterable<[{ result: Out } | { error: unknown } | undefined]>;
  const subscription = operator(from(throttled())).subscribe({
    next: (result) => events.emit('notice', { result }),
    error: (error: unknown) => events.emit('notice', { error }),
    complete: () => events.emit('notice', undefined),
  });
  try {
    for await (const [notice] of notices) {
      if (!notice) break;
      if ('error' in notice) throw notice.error;
      yield notice.result;
      inFlight -= places.shift() ?? 0;
      events.emit('room');
    }
    if (sourceFailure) throw sourceFailure.error;
  } finally {
    stopped = true;
    subscription.unsubscribe();
    events.emit('room');
  }
}
