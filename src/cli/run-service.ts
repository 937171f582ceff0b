import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import { HeadwaterError, messageOf } from '../errors.js';
import { type KafkaOptions, kafkaSettings } from '../kafka/settings.js';
import type { TopicLayout } from '../kafka/topics.js';
import { loadModel } from '../score/model.js';
import { type HttpOptions, serveRoutes } from '../service/http.js';
import { createLog } from '../service/log.js';
import { Monitor } from '../service/monitor.js';
import { runService } from '../service/service.js';
import { STAGE_NAMES, type StageName } from '../service/stage-names.js';
import { parseLocation } from '../store/location.js';
import { openStore } from '../store/open-store.js';
import { type ModelFlags, modelOptions } from './model-options.js';
import { stopSignal } from './stop-signal.js';

const DRAIN_MS = 25_000;

export interface RunFlags extends KafkaOptions, TopicLayout, ModelFlags, HttpOptions {
  readonly stage?: StageName;
  readonly store: string;
  readonly grobid?: string;
  readonly sessionTimeout: number;
  readonly logLevel: string;
}

/** Returns the exit status. Everything that it says, failures included, is a JSON line. */
export async function runUntilStopped(flags: RunFlags): Promise<number> {
  const log = createLog(flags.logLevel);
  const stop = stopSignal();
  const overdue = new Promise<void>((resolve) => {
    stop.addEventListener('abort', () => {
      log.info('draining');
      setTimeout(() => resolve(log.warn('the drain took too long, and the rest is left for the next start')), DRAIN_MS);
    });
  });
  try {
    await Promise.race([serve(flags, new Monitor(log), stop), overdue]);
    log.info('stopped');
    return 0;
  } catch (error) {
    const details = error instanceof HeadwaterError ? { code: error.code } : { stack: (error as Error).stack };
    log.fatal({ ...details, cause: messageOf(error) }, 'failed');
    // Every expected failure but wrong settings is waited out.
    return error instanceof HeadwaterError ? 2 : 1;
  }
}

async function serve(flags: RunFlags, monitor: Monitor, stop: AbortSignal): Promise<void> {
  const { stage, store } = flags;
  const settings = kafkaSettings(flags);
  if (stage !== 'read' && parseLocation(store).kind !== 'neo4j' && stage) {
    const message = 'Processes cannot share a SQLite store. Leave --stage out, or give a bolt:// address.';
    throw new HeadwaterError('CONFIGURATION', message);
  }
  const stages = stage ? [stage] : STAGE_NAMES;
  collectDefaultMetrics({ register: monitor.metrics.registry, eventLoopMonitoringPrecision: 100 });
  const { port } = (await serveRoutes(monitor, flags)).address() as AddressInfo;
  monitor.log.info({ stages, brokers: settings.brokers, prefix: settings.prefix, httpPort: port }, 'starting');
  await runService({
    stages,
    settings,
    layout: flags,
    grobid: flags.grobid,
    sessionTimeoutMs: Math.ceil(flags.sessionTimeout * 1000),
    openStore: () => openStore(store),
    loadModel: () => loadModel(modelOptions(flags)),
    monitor,
    stop,
  });
}
