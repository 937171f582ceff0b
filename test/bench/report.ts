/** Prints a figure beside its target. A miss makes the process exit with 1. */
export function report(name: string, value: number, target?: { atLeast: number } | { atMost: number }): void {
  const shown = Number(value.toPrecision(4));
  if (!target) {
    console.log(`${name}: ${shown}`);
    return;
  }
  const [met, bound] =
    'atLeast' in target
      ? [value >= target.atLeast, `at least ${target.atLeast}`]
      : [value <= target.atMost, `at most ${target.atMost}`];
  console.log(`${name}: ${shown} (${bound}${met ? '' : ': MISSED'})`);
  if (!met) process.exitCode = 1;
}

export function cpuSeconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
