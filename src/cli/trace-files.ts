import { isRefusal } from '../refusal.js';
import { loadModel } from '../score/model.js';
import { openStore } from '../store/open-store.js';
import { noteRefusal, readInputs, requireFiles, requireWatchable } from './inputs.js';
import { type ModelFlags, modelOptions } from './model-options.js';
import { Progress } from './output/progress.js';
import { type RankingOutput, startRankings } from './output/rankings.js';
import { count, note } from './output/terminal.js';
import { stopSignal } from './stop-signal.js';

export interface TraceFlags extends ModelFlags, RankingOutput {
  readonly store?: string;
  readonly grobid?: string;
  readonly watch?: boolean;
}

/** Returns the exit status. */
export async function traceFiles(paths: readonly string[], flags: TraceFlags): Promise<number> {
  const stop = stopSignal();
  if (flags.watch) requireWatchable(paths);
  const files = flags.watch ? (await import('../files/watch-files.js')).watchFiles(paths, stop) : requireFiles(paths);
  // A worker loads the model while this thread loads the pipeline.
  const [model, { trace }] = await Promise.all([loadModel(modelOptions(flags)), import('../pipeline.js')]);
  const store = await openStore(flags.store);
  const progress = Array.isArray(files) ? new Progress(files.length) : undefined;
  const pending: string[] = [];
  let traced = 0;
  let refused = 0;
  try {
    const write = await startRankings(flags);
    if (flags.watch) note(`Watching ${paths.join(', ')}. Ctrl-C stops.`);
    const options = { store, model, grobid: flags.grobid, stopWaiting: stop };
    for await (const result of trace(readInputs(files, pending, stop), options)) {
      const name = pending.shift() as string;
      progress?.clear();
      if (isRefusal(result)) {
        refused += 1;
        noteRefusal(name, result);
      } else {
        traced += 1;
        await write(result);
        for (const warning of result.warnings) note(`Warning for ${name}: ${warning}`);
      }
      progress?.advance();
    }
  } finally {
    progress?.clear();
    await store.close();
  }

  const interrupted = stop.aborted && !flags.watch;
  const summary = `${count(traced, 'paper')}${refused ? `, and refused ${refused}` : ''}`;
  if (interrupted)
    note(`Stopped after tracing ${summary}.${flags.store ? ' The same command goes on from here.' : ''}`);
  else if (traced + refused > 1) note(`Traced ${summary}.`);
  return interrupted ? stop.reason : Math.sign(refused);
}
