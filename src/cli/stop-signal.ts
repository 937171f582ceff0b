import { constants } from 'node:os';

/** Aborts at the first Ctrl-C or SIGTERM, with the shell's exit status for it as the reason. A second one exits. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    const status = 128 + constants.signals[name];
    process.on(name, () => {
      firstAt ||= performance.now();
      // npm passes on the signal that the terminal has just sent to us too.
      if (performance.now() - firstAt > 250) process.exit(status);
      controller.abort(status);
    });
  }
  return controller.signal;
}
