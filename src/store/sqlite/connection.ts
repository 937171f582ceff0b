import { pathToFileURL } from 'node:url';
import Database from 'libsql';

export type Mode = 'ro' | 'rw' | 'rwc';

/**
 * One SQLite database, under the schema name `store`. It is attached to an empty one in memory, because libsql keeps
 * a closed connection's files and locks until its statements are garbage, whereas DETACH lets go at once.
 */
export class Connection {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private closed = false;

  constructor(path: string | undefined, mode: Mode, busyTimeoutMs = 10_000) {
    this.database = new Database(':memory:');
    this.exec(`PRAGMA busy_timeout = ${busyTimeoutMs}; PRAGMA temp_store = MEMORY`);
    this.run('ATTACH ? AS store', path === undefined ? ':memory:' : `${pathToFileURL(path)}?mode=${mode}`);
  }

  exec(sql: string): void {
    this.assertOpen();
    this.database.exec(sql);
  }

  run(sql: string, ...parameters: unknown[]): void {
    this.prepared(sql).run(parameters);
  }

  /** Runs a statement that reads its rows from `json_each(?)`. */
  runBatch(sql: string, rows: readonly unknown[]): void {
    if (rows.length > 0) this.run(sql, JSON.stringify(rows));
  }

  /** The first row's values. */
  get<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.prepared(sql).raw().get(parameters) as Row | undefined;
  }

  /** Each row's values. libsql frees a cursor only on a later turn of the event loop, so a long loop must yield. */
  all<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.prepared(sql).raw().all(parameters) as Row[];
  }

  /** SQLite rolls back by itself on a full disk, and libsql's own `transaction` then hides the cause. */
  transaction<T>(kind: 'IMMEDIATE' | 'DEFERRED', work: () => T): T {
    this.exec(`BEGIN ${kind}`);
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // A statement that failed is not reset, and would repeat its error or block DETACH.
      this.statements.clear();
      if (this.database.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    if (this.closed) return;
    try {
      if (this.database.inTransaction) this.exec('ROLLBACK');
      this.exec('DETACH store');
    } finally {
      this.closed = true;
      this.statements.clear();
      this.database.close();
    }
  }

  private prepared(sql: string): Database.Statement {
    this.assertOpen();
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  /** libsql aborts the process when a closed connection is used. */
  private assertOpen(): void {
    if (this.closed) throw new Error('The store is closed.');
  }
}

/** A number as text that SQLite parses to the same double. It misreads some in their shortest form by one bit. */
export function exact(value: number): string {
  return value.toPrecision(19);
}
