import { int } from 'neo4j-driver';
import type { Change, Checkpoint, LoggedChange } from '../../link/change.js';
import { sum } from '../../numbers.js';
import { unpack } from '../../packing.js';
import type { WorkFacts } from '../../score/catalogue.js';
import type { Ranking, ScoredPaper } from '../../score/ranking.js';
import { type Effect, effectsOf, sizeOf } from '../effects.js';
import { type Graph, type GraphNode, WHOLE_GRAPH } from '../graph.js';
import { rankingRows } from '../ranking-rows.js';
import type { Store, TracedPaper, TracedTitle } from '../store.js';
import { describeWorks, findSimilarWorks } from '../work-facts.js';
import { toUnsigned } from './bytes.js';
import { loadCheckpoint, saveCheckpoint } from './checkpoints.js';
import { LOCK_HEAD } from './head.js';
import { migrate, requireStore } from './migrations.js';
import { catalogueReads } from './read-catalogue.js';
import { readGraph, readPapers } from './read-graph.js';
import { listTraced, readTraced } from './read-traced.js';
import { runAll, Server, type Statement } from './server.js';
import type { Neo4jSettings } from './settings.js';
import { catalogueStatements } from './write-catalogue.js';
import { graphStatements } from './write-graph.js';
import { appendChanges } from './write-log.js';
import { rankingStatements } from './write-rankings.js';
import { removalStatements } from './write-removal.js';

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

function statementsOf(effect: Effect): Statement[] {
  if (effect.kind === 'papers') return graphStatements(effect.rows);
  return effect.kind === 'import' ? catalogueStatements(effect.rows) : removalStatements(effect);
}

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
    const graph = effectsOf(changes.map(({ change }) => change)).flatMap(statementsOf);
    const timeout = this.timeoutFor(sum(changes, ({ change }) => sizeOf(change)));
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
    const timeout = this.timeoutFor(sum(papers, ({ ranking }) => ranking.edges.length));
    await this.server.transact((transaction) => runAll(transaction, statements), timeout);
  }

  async *rankings(): AsyncIterable<ScoredPaper> {
    for await (const [change, ranking] of this.pages(RANKINGS, 0)) {
      yield { change, ranking: unpack<Ranking>(toUnsigned(ranking)) };
    }
  }

  listTraced(titleOrId?: string): Promise<TracedTitle[]> {
    return listTraced(this.server, titleOrId);
  }

  readTraced(changes: readonly number[]): Promise<TracedPaper[]> {
    return readTraced(this.server, changes);
  }

  readPapers(ids: readonly string[]): Promise<GraphNode['properties'][]> {
    return readPapers(this.server, ids);
  }

  describeWorks(ids: readonly string[]): Promise<Map<string, WorkFacts>> {
    return describeWorks(catalogueReads(this.server), ids);
  }

  findSimilarWorks(title: string, limit: number): Promise<WorkFacts[]> {
    return findSimilarWorks(catalogueReads(this.server), title, limit);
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

  private timeoutFor(entries: number): number {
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
