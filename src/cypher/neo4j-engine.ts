import { type ManagedTransaction, Neo4jError, type Plan } from 'neo4j-driver';
import { HeadwaterError } from '../errors.js';
import { requireStore } from '../store/neo4j/migrations.js';
import { Server } from '../store/neo4j/server.js';
import type { Neo4jSettings } from '../store/neo4j/settings.js';
import { type Answer, type Engine, type Parameters, timedOut } from './engine.js';
import { plainRows } from './neo4j-values.js';
import { notReadOnly } from './read-only.js';

const OUTSIDE_THE_GRAPH = /^(LoadCSV|Show|Terminate|Administration)/;

const operatorsOf = (plan: Plan): string[] => [plan.operatorType.split('@')[0], ...plan.children.flatMap(operatorsOf)];

/** A read transaction stops writes, but not LOAD CSV or commands to the server. */
async function checkPlan(transaction: ManagedTransaction, cypher: string, parameters: Parameters): Promise<void> {
  const { summary } = await transaction.run(`EXPLAIN\n${cypher}`, parameters);
  if (summary.queryType !== 'r' || !summary.plan) throw notReadOnly('writing');
  const outside = operatorsOf(summary.plan).find((operator) => OUTSIDE_THE_GRAPH.test(operator));
  if (outside) throw notReadOnly(outside);
}

async function answer(transaction: ManagedTransaction, cypher: string, parameters: Parameters): Promise<Answer> {
  await checkPlan(transaction, cypher, parameters);
  const result = transaction.run(cypher, parameters);
  const [columns, { records }] = await Promise.all([result.keys(), result]);
  const rows = records.map((record) => [...record.values()]);
  return { columns, rows: await plainRows(rows, transaction) };
}

/** Undefined when the query is not to blame. Positions are moved back over the line that EXPLAIN added. */
function faultOfQuery(cause: unknown, timeoutMs: number): HeadwaterError | undefined {
  if (!(cause instanceof Neo4jError)) return undefined;
  if (/TransactionTimedOut|LockClientStopped/.test(cause.code)) return timedOut(timeoutMs);
  if (!/\.(Statement|Procedure)\.|OutOfMemory/.test(cause.code)) return undefined;
  const message = cause.message.replace(
    /\(line (\d+), column (\d+) \(offset: \d+\)\).*/s,
    (_, line, column) => `(line ${line - 1}, column ${column})`,
  );
  return new HeadwaterError('QUERY', message, { cause });
}

export async function openNeo4jEngine(url: URL, settings: Neo4jSettings, timeoutMs: number): Promise<Engine> {
  const server = new Server(url, settings, { useBigInt: true, maxTransactionRetryTime: 0 });
  try {
    await requireStore(server);
  } catch (error) {
    await server.close();
    throw error;
  }
  return {
    query: (cypher, parameters) =>
      server.inspect(
        (transaction) =>
          answer(transaction, cypher, parameters).catch((error) => {
            throw faultOfQuery(error, timeoutMs) ?? error;
          }),
        timeoutMs,
      ),
    close: () => server.close(),
  };
}
