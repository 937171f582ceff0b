import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../errors.js';
import { type Admin, withAdmin } from '../kafka/client/admin.js';
import type { Store } from '../store/store.js';
import { groupOf, type StageContext } from './run-stage.js';
import type { Stage } from './stages.js';

const EVERY_MS = 3_000;

/** Keeps lag and readiness true while the stages are idle or stalled, and so hear nothing from the servers. */
export function watchServers(stages: readonly Stage[], store: Store | undefined, context: StageContext): void {
  const { settings, topics, monitor, stop } = context;
  const rest = () => setTimeout(EVERY_MS, undefined, { signal: stop }).catch(() => {});

  async function measureLag(admin: Admin, { name: stage, from }: Stage): Promise<void> {
    const committed = await admin.committed(groupOf(settings, stage), topics[from].name);
    for (const { partition, start, end } of await admin.offsets(topics[from].name)) {
      monitor.metrics.lag.set({ stage, partition }, Math.max(0, end - Math.max(start, committed.get(partition) ?? 0)));
    }
  }

  async function poll(part: string, probe: () => Promise<unknown>): Promise<void> {
    for (; !stop.aborted; await rest()) {
      await probe();
      monitor.problems.delete(part);
    }
  }

  async function watch(part: string, connectAndPoll: () => Promise<void>): Promise<void> {
    for (; !stop.aborted; await rest()) {
      await connectAndPoll().catch((error) => monitor.problems.set(part, messageOf(error)));
    }
  }

  void watch('kafka', () =>
    withAdmin(settings, (admin) => poll('kafka', () => Promise.all(stages.map((stage) => measureLag(admin, stage))))),
  );
  if (store) void watch('store', () => poll('store', () => store.lastChange()));
}
