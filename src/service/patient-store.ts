import type { ChangeLog, LoggedChange } from '../link/change.js';
import type { Catalogue } from '../score/catalogue.js';
import type { RankingSink } from '../score/ranking.js';

/** What a stage's operator is lent for one membership of its group. */
export interface Turn {
  /** Repeats a call to the store for as long as that is unavailable, and the turn lasts. */
  persist<T>(call: () => Promise<T>): Promise<T>;
  /** Resolves when this process is sure to hold a partition, and throws when it does not. */
  confirm(): Promise<void>;
}

/**
 * The log, with outages waited out. The store fences a writer that is behind, but one that was replaced and has
 * caught up could still restore a paper's old version from its last messages, so each write first confirms the turn.
 */
export function patientLog(log: ChangeLog, { persist, confirm }: Turn): ChangeLog {
  return {
    lastChange: () => persist(() => log.lastChange()),
    append: (changes) => persist(() => confirm().then(() => log.append(changes))),
    findChanges: (digests) => persist(() => log.findChanges(digests)),
    loadCheckpoint: () => persist(() => log.loadCheckpoint()),
    saveCheckpoint: (checkpoint) => persist(() => log.saveCheckpoint(checkpoint)),
    async *changesAfter(number) {
      let last = number;
      let changes: AsyncIterator<LoggedChange> | undefined;
      const next = () => {
        changes ??= log.changesAfter(last)[Symbol.asyncIterator]();
        return changes.next().catch((error: unknown) => {
          changes = undefined;
          throw error;
        });
      };
      for (let step = await persist(next); !step.done; step = await persist(next)) {
        last = step.value.change.number;
        yield step.value;
      }
    },
  };
}

export function patientSink(store: RankingSink & Catalogue, { persist }: Turn): RankingSink & Catalogue {
  return {
    saveRankings: (papers) => persist(() => store.saveRankings(papers)),
    describeWorks: (ids) => persist(() => store.describeWorks(ids)),
    findSimilarWorks: (title, limit) => persist(() => store.findSimilarWorks(title, limit)),
  };
}
