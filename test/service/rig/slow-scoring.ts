import { setTimeout } from 'node:timers/promises';
import { loadModel, type Model } from '../../../src/score/model.js';
import { createLog } from '../../../src/service/log.js';
import { Monitor } from '../../../src/service/monitor.js';
import { runService } from '../../../src/service/service.js';
import { STAGE_NAMES } from '../../../src/service/stage-names.js';
import { openStore } from '../../../src/store/open-store.js';
import type { Deployment } from './deployment.js';

export interface Slowness {
  readonly sessionTimeoutMs: number;
  /** How long the model is held up, at its first paper. */
  readonly delayMs: number;
}

/** Runs the service in this process over the papers already sent, and returns how often the model was called. */
export async function scoreSlowly(deployment: Deployment, { sessionTimeoutMs, delayMs }: Slowness): Promise<number> {
  const model = await loadModel();
  let calls = 0;
  let delay: Promise<void> | undefined;
  const slow: Model = {
    ...model,
    async rank(paper) {
      calls += 1;
      delay ??= setTimeout(delayMs);
      await delay;
      return model.rank(paper);
    },
  };
  const stop = new AbortController();
  const service = runService({
    stages: STAGE_NAMES,
    settings: deployment.settings,
    layout: {},
    sessionTimeoutMs,
    openStore: () => openStore(),
    loadModel: async () => slow,
    monitor: new Monitor(createLog('warn')),
    stop: stop.signal,
  });
  await Promise.race([service, deployment.settled()]).finally(() => stop.abort());
  await service;
  return calls;
}
