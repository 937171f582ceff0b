import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

// A process that exits while a worker is inside ONNX Runtime aborts. So an exit closes this gate and waits for it.

const NAME = 'headwater.gate';
const [INSIDE, CLOSED] = [0, 1];
const LONGEST_WAIT_MS = 10_000;

/** For the main thread, before it starts any worker. */
export function openGate(): void {
  const gate = new Int32Array(new SharedArrayBuffer(8));
  setEnvironmentData(NAME, gate);
  process.once('exit', () => {
    Atomics.store(gate, CLOSED, 1);
    for (let inside = Atomics.load(gate, INSIDE); inside > 0; inside = Atomics.load(gate, INSIDE)) {
      if (Atomics.wait(gate, INSIDE, inside, LONGEST_WAIT_MS) === 'timed-out') return;
    }
  });
}

/** For a worker. Never settles once the process is exiting. */
export async function throughGate<T>(native: () => Promise<T>): Promise<T> {
  const gate = getEnvironmentData(NAME) as Int32Array;
  Atomics.add(gate, INSIDE, 1);
  try {
    if (Atomics.load(gate, CLOSED) === 0) return await native();
  } finally {
    Atomics.sub(gate, INSIDE, 1);
    Atomics.notify(gate, INSIDE);
  }
  return new Promise(() => {});
}
