/** Knows from heartbeats whether a member can still be in its group, as one that was frozen may not be. */
export class Lease {
  private renewedAt = Number.NEGATIVE_INFINITY;
  private unbroken = false;

  constructor(
    private readonly lengthMs: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get held(): boolean {
    return this.unbroken && this.now() - this.renewedAt < this.lengthMs;
  }

  grant(): void {
    this.unbroken = true;
    this.renewedAt = this.now();
  }

  /** The first reply after a gap proves nothing, as it may have been sent before the gap. */
  renew(): void {
    this.unbroken = this.now() - this.renewedAt < this.lengthMs;
    this.renewedAt = this.now();
  }
}
