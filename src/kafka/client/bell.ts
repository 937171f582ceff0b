/** Wakes whoever is waiting for something to change. */
export class Bell {
  private readonly waiting = new Set<() => void>();

  wait(atMostMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, atMostMs);
      this.waiting.add(wake);
    });
  }

  ring(): void {
    for (const wake of this.waiting) wake();
  }
}
