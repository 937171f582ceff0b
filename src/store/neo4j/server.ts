import type { Config, Driver, ManagedTransaction, RecordShape } from 'neo4j-driver';
import { messageOf } from '../../errors.js';
import { explainFailure, unavailable } from './failures.js';
import { createDriver, databaseOf, type Neo4jSettings } from './settings.js';

export type Work<T> = (transaction: ManagedTransaction) => PromiseLike<T>;
export type Statement = readonly [cypher: string, parameters?: RecordShape];

const TRANSACTION_TIMEOUT_MS = 20_000;

/** How long after a transaction's timeout the server's own word on it is still awaited. */
const GRACE_MS = 5_000;

async function within<T>(ms: number, work: Promise<T>, late: () => T): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  try {
    return await Promise.race([work, deadline.then(late)]);
  } finally {
    clearTimeout(timer);
  }
}

/** Managed transactions on one database. The driver retries deadlocks; every other wait has a limit. */
export class Server {
  readonly address: string;
  readonly timeoutMs: number;
  private readonly driver: Driver;
  private readonly database: string | undefined;

  constructor(
    private readonly url: URL,
    private readonly settings: Neo4jSettings,
    config: Config,
  ) {
    this.address = `${url.protocol}//${url.host}`;
    this.timeoutMs = settings.transactionTimeoutMs ?? TRANSACTION_TIMEOUT_MS;
    this.database = databaseOf(settings);
    this.driver = createDriver(url, settings, config);
  }

  /** Reads go to the leader of a cluster too, since a writer must not resume from a follower's older log. */
  transact<T>(work: Work<T>, timeoutMs = this.timeoutMs): Promise<T> {
    return this.execute('executeWrite', work, timeoutMs);
  }

  /** The server refuses any write in this transaction. */
  inspect<T>(work: Work<T>, timeoutMs = this.timeoutMs): Promise<T> {
    return this.execute('executeRead', work, timeoutMs);
  }

  /** One statement in a transaction of its own. */
  async rows<Row extends unknown[]>(...statement: Statement): Promise<Row[]> {
    return this.transact((transaction) => rowsOf<Row>(transaction, ...statement));
  }

  close(): Promise<void> {
    return within(GRACE_MS, this.driver.close(), () => undefined);
  }

  private async execute<T>(mode: 'executeRead' | 'executeWrite', work: Work<T>, timeoutMs: number): Promise<T> {
    const session = this.driver.session({ database: this.database });
    const attempt = session[mode](async (transaction) => work(transaction), { timeout: Math.ceil(timeoutMs) });
    try {
      return await within(
        timeoutMs + GRACE_MS,
        attempt.finally(() => session.close()),
        () => {
          throw unavailable(this.address, `no answer in ${Math.round((timeoutMs + GRACE_MS) / 1000)} s`);
        },
      );
    } catch (error) {
      throw explainFailure(await this.withReason(error), this.address);
    }
  }

  /** A routing driver drops the reason why it found no server, such as a bad certificate. A direct one tells it. */
  private async withReason(error: unknown): Promise<unknown> {
    if (!messageOf(error).startsWith('Could not perform discovery')) return error;
    const direct = createDriver(new URL(this.url.href.replace(/^neo4j/, 'bolt')), this.settings, {});
    try {
      await direct.getServerInfo();
      return error;
    } catch (reason) {
      return reason;
    } finally {
      await within(GRACE_MS, direct.close(), () => undefined);
    }
  }
}

export async function rowsOf<Row extends unknown[]>(
  transaction: ManagedTransaction,
  ...[cypher, parameters]: Statement
): Promise<Row[]> {
  const { records } = await transaction.run(cypher, parameters);
  return records.map((record) => [...record.values()] as Row);
}

/** Sends the statements without waiting for each other's replies. The server runs them in order. */
export async function runAll(transaction: ManagedTransaction, statements: readonly Statement[]): Promise<void> {
  await Promise.all(statements.map((statement) => rowsOf(transaction, ...statement)));
}

/** The statement for these rows as `$rows`, or none without rows. */
export function batch(cypher: string, rows: readonly unknown[]): Statement[] {
  return rows.length === 0 ? [] : [[cypher, { rows }]];
}
