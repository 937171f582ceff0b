import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly registry = new Registry();

  readonly papers = new Counter(this.named('papers_total', 'Papers that a stage has passed on.', ['stage']));
  readonly deadLetters = new Counter(this.named('dead_letters_total', 'Messages refused.', ['stage', 'code']));
  readonly entries = new Counter(this.named('entries_total', 'Entries linked, by how they found a work.', ['match']));
  readonly retries = new Counter(this.named('retries_total', 'Failures that were retried.', ['part', 'code']));
  readonly inFlight = new Gauge(this.named('in_flight', 'Messages inside a stage.', ['stage']));
  readonly partitions = new Gauge(this.named('partitions', 'Partitions held: 0 on a standby.', ['stage']));
  readonly lag = new Gauge(
    this.named('lag', "Messages that a stage's group has yet to commit.", ['stage', 'partition']),
  );
  readonly seconds = new Histogram({
    ...this.named('stage_seconds', 'From taking a message until the brokers have its result.', ['stage']),
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120],
  });

  private named<const Label extends string>(name: string, help: string, labelNames: readonly Label[]) {
    return { name: `headwater_${name}`, help, labelNames, registers: [this.registry] };
  }
}
