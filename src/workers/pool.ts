import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { turnOffTelemetry } from '../score/transformers.js';
import { openGate } from './native-gate.js';
import type * as tasks from './tasks.js';

type Tasks = typeof tasks;

/** The one thread that links cannot keep more than a few workers busy. */
const THREADS = Math.min(4, availableParallelism());

/** The built code, also when this module runs from source. It is named with each task, so an unused worker loads nothing. */
const filename = new URL('../../dist/workers/tasks.js', import.meta.url).href;

let pool: Piscina | undefined;

/** Runs a task on the process's worker threads. Idle workers don't keep the process alive. */
export function onWorker<Name extends keyof Tasks>(
  name: Name,
  task: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  pool ??= startPool();
  return pool.run(task, { filename, name });
}

function startPool(): Piscina {
  turnOffTelemetry();
  openGate();
  return new Piscina({
    minThreads: THREADS,
    maxThreads: THREADS,
    // Nearly all that a task allocates dies young, and a larger nursery is collected less often.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
    idleTimeout: Number.POSITIVE_INFINITY,
    // Tasks queue at the worker, so that it has work while the main thread is busy linking.
    concurrentTasksPerWorker: 1024,
    // Flags such as --input-type are meant for the caller's program, and would stop a worker from starting.
    execArgv: [],
    recordTiming: false,
  });
}
