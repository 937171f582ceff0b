import { int } from 'neo4j-driver';
import type { Change, Checkpoint, LoggedChange } from '../../link/change.js';
import { unpack } from '../../packing.js';
import type { Ranking, ScoredPaper } from '../../score/ranking.js';
import { type Graph, WHOLE_GRAPH } from '../graph.js';
import { graphRows } from '../graph-rows.js';
import { rankingRows } from '../ranking-rows.js';
import type { Store } from '../store.js';
import { toUnsigned } from './bytes.js';
import { loadCheckpoint, saveCheckpoint } from './checkpoints.js';
import { LOCK_HEAD } from './head.js';
import { migrate, requireStore } from './migrations.js';
import { readGraph } from './read-graph.js';
import { runAll, Server } from './server.js';
import type { Neo4jSettings } from './settings.js';
import { graphStatements } from './write-graph.js';
import { appendChanges } from './write-log.js';
import { rankingStatements } from './write-rankings.js';

const PAGE = 64;
const WHOLE_GRAPH_TIMEOUT_MS = 3_600_000;

/** A write gets the usual timeout for each this many entries. */
const ENTRIES_PER_TIMEOUT = 5_000;

const CHANGES = `
  MATCH (c:HeadwaterChange) WHERE c.number > $after
  WITH c ORDER BY c.number LIMIT ${PAGE} RETURN c.number, c.change, c.document`;

const RANKINGS = `
  MATCH (r:HeadwaterRanking) WHERE r.change > $after AND r.ranking IS NOT NULL
  WITH r ORDER BY r.change LIMIT ${PAGE} RETURN r.change, r.ranking`;

const NEWEST_CHANGES = `
  UNWIND $digests AS digest
  CALL { WITH digest MATCH (c:HeadwaterChange {digest: digest}) RETURN c ORDER BY c.number DESC LIMIT 1 }
  RETURN digest, c.change`;

export class Neo4jStore implements Store {
  constructor(readonly server: Server) {}

  async lastChange(): Promise<number> {
    const [[last]] = await this.server.rows<[number]>('MATCH (head:HeadwaterHead) RETURN head.change');
    return last;
  }

  async historyAt(number: number): Promise<string | undefined> {
    const cypher = 'MATCH (c:HeadwaterChange {number: $number}) RETURN c.history';
    return (await this.server.rows<[string]>(cypher, { number: int(number) }))[0]?.[0];
  }

  async append(changes: readonly LoggedChange[]): Promise<void> {
    if (changes.length === 0) return;
    const graph = graphStatements(graphRows(changes.map(({ change }) => change)));
    const timeout = this.timeoutFor(changes.map(({ change }) => change.citations));
    await this.server.transact((transaction) => appendChanges(transaction, changes, graph), timeout);
  }

  async *changesAfter(number: number): AsyncIterable<LoggedChange> {
    for await (const [, change, document] of this.pages(CHANGES, number)) {
      yield { change: unpack(toUnsigned(change)), document: toUnsigned(document) };
    }
  }

  async findChanges(digests: readonly string[]): Promise<Map<string, Change>> {
    const rows = await this.server.rows<[string, Int8Array]>(NEWEST_CHANGES, { digests });
    return new Map(rows.map(([digest, change]) => [digest, unpack(toUnsigned(change))]));
  }

  async saveRankings(papers: readonly ScoredPaper[]): Promise<void> {
    if (papers.length === 0) return;
    const statements = [LOCK_HEAD, ...rankingStatements(rankingRows(papers))];
    const timeout = this.timeoutFor(papers.map(({ ranking }) => ranking.edges));
    await this.server.transact((transaction) => runAll(transaction, statements), timeout);
  }

  async *rankings(): AsyncIterable<ScoredPaper> {
    for await (const [change, ranking] of this.pages(RANKINGS, 0)) {
      yield { change, ranking: unpack<Ranking>(toUnsigned(ranking)) };
    }
  }

  loadCheckpoint(): Promise<Checkpoint | undefined> {
    return loadCheckpoint(this.server);
  }

  saveCheckpoint(checkpoint: Checkpoint): Promise<void> {
    return saveCheckpoint(this.server, checkpoint);
  }

  readGraph(part = WHOLE_GRAPH): Promise<Graph> {
    return this.server.inspect((transaction) => readGraph(transaction, part), WHOLE_GRAPH_TIMEOUT_MS);
  }

  close(): Promise<void> {
    return this.server.close();
  }

  private timeoutFor(bibliographies: readonly (readonly unknown[])[]): number {
    const entries = bibliographies.reduce((sum, { length }) => sum + length, 0);
    return this.server.timeoutMs * Math.max(1, entries / ENTRIES_PER_TIMEOUT);
  }

  private async *pages(cypher: string, start: number): AsyncIterable<[number, ...Int8Array[]]> {
    for (let after = start; ; ) {
      const page = await this.server.rows<[number, ...Int8Array[]]>(cypher, { after: int(after) });
      yield* page;
      if (page.length < PAGE) return;
      after = page[PAGE - 1][0];
    }
  }
}

export async function openNeo4jStore(url: URL, settings: Neo4jSettings, readOnly: boolean): Promise<Store> {
  const server = new Server(url, settings, {
    disableLosslessIntegers: true,
    notificationFilter: { minimumSeverityLevel: 'OFF' },
  });
  try {
    await (readOnly ? requireStore(server) : migrate(server));
    return new Neo4jStore(server);
  } catch (error) {
    await server.close();
    throw error;
  }
}
