import neo4j from 'neo4j-driver';

/** Runs statements as another client would, each in its own transaction, and gives the last one's rows. */
export async function runCypher(url: string, ...statements: string[]): Promise<Record<string, unknown>[]> {
  const driver = neo4j.driver(url, undefined, { disableLosslessIntegers: true, telemetryDisabled: true });
  const session = driver.session();
  try {
    let rows: Record<string, unknown>[] = [];
    for (const statement of statements) rows = (await session.run(statement)).records.map((row) => row.toObject());
    return rows;
  } finally {
    await session.close();
    await driver.close();
  }
}

/** Deletes every node, and leaves the constraints and indexes. */
export async function emptyNeo4j(url: string): Promise<void> {
  await runCypher(url, 'MATCH (n) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS OF 5000 ROWS');
}
