import { Observable } from 'rxjs';
import type { Ranking } from '../score/ranking.js';
import type { KafkaOptions } from './settings.js';

export interface SubscribeOptions extends KafkaOptions {
  /** Starts with the oldest ranking that the topic holds, rather than the next to come. */
  readonly fromBeginning?: boolean;
  /** A consumer group, whose members share the rankings and resume where it left off. */
  readonly group?: string;
  /** Keeps only the edges with at least this score, and only the rankings that have one. */
  readonly minScore?: number;
  /** Keeps only the edges of this rank or better, and only the rankings that have one. */
  readonly maxRank?: number;
  /** Told of each outage that is being waited out, and of each message skipped because it is not a ranking. */
  readonly onWarning?: (message: string) => void;
}

/**
 * The rankings that a running service publishes. Each subscription has its own connection, until it unsubscribes.
 * It fails if no broker answers at first, and afterwards waits out any outage. A ranking may come more than once.
 */
export function subscribe(options: SubscribeOptions = {}): Observable<Ranking> {
  return new Observable((subscriber) => {
    const stop = new AbortController();
    import('./follow-rankings.js')
      .then(({ followRankings }) => followRankings(options, (ranking) => subscriber.next(ranking), stop.signal))
      .catch((error: unknown) => subscriber.error(error));
    return () => stop.abort();
  });
}
