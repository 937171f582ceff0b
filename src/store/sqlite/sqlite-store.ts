import { setImmediate } from 'node:timers/promises';
import type { Change, Checkpoint, LoggedChange } from '../../link/change.js';
import { unpack } from '../../packing.js';
import type { WorkFacts } from '../../score/catalogue.js';
import type { Ranking, ScoredPaper } from '../../score/ranking.js';
import { type Effect, effectsOf } from '../effects.js';
import { type Graph, type GraphNode, WHOLE_GRAPH } from '../graph.js';
import { logRows } from '../log-rows.js';
import { rankingRows } from '../ranking-rows.js';
import type { Store, TracedPaper, TracedTitle } from '../store.js';
import { describeWorks, findSimilarWorks } from '../work-facts.js';
import { loadCheckpoint, saveCheckpoint } from './checkpoints.js';
import type { Connection } from './connection.js';
import { explainFailure } from './failures.js';
import { type OpenFile, openInMemory, openToRead, openToWrite } from './open-file.js';
import { catalogueReads } from './read-catalogue.js';
import { readGraph, readPapers } from './read-graph.js';
import { listTraced, readTraced } from './read-traced.js';
import { writeCatalogue } from './write-catalogue.js';
import { writeGraph } from './write-graph.js';
import { writeRankings } from './write-rankings.js';
import { writeRemoval } from './write-removal.js';

const PAGE = 64;

const lastChange = (connection: Connection) => connection.get<[number]>('SELECT max(number) FROM changes')?.[0] ?? 0;

const historyAt = (connection: Connection, number: number) =>
  connection.get<[string]>('SELECT history FROM changes WHERE number = ?', number)?.[0];

function writeEffect(connection: Connection, effect: Effect): void {
  if (effect.kind === 'papers') writeGraph(connection, effect.rows);
  else if (effect.kind === 'import') writeCatalogue(connection, effect.rows);
  else writeRemoval(connection, effect);
}

export class SqliteStore implements Store {
  private readonly catalogue = catalogueReads((work) => this.use(work));

  constructor(
    private readonly file: OpenFile,
    private readonly name: string,
  ) {}

  lastChange(): Promise<number> {
    return this.use(lastChange);
  }

  historyAt(number: number): Promise<string | undefined> {
    return this.use((connection) => historyAt(connection, number));
  }

  async append(changes: readonly LoggedChange[]): Promise<void> {
    if (changes.length === 0) return;
    const before = changes[0].change.number - 1;
    await this.write((connection) => {
      const rows = logRows(changes, {
        last: lastChange(connection),
        before: historyAt(connection, before),
        atEnd: historyAt(connection, before + changes.length),
      });
      for (const { number, digest, history, change, document } of rows) {
        connection.run('INSERT INTO changes VALUES (?, ?, ?, ?, ?)', number, digest, history, change, document);
      }
      if (rows.length === 0) return;
      for (const effect of effectsOf(changes.map(({ change }) => change))) writeEffect(connection, effect);
    });
  }

  async *changesAfter(number: number): AsyncIterable<LoggedChange> {
    const sql = 'SELECT number, change, document FROM changes WHERE number > ? ORDER BY number';
    for await (const [, change, document] of this.pages(sql, number)) yield { change: unpack(change), document };
  }

  findChanges(digests: readonly string[]): Promise<Map<string, Change>> {
    const sql = 'SELECT change FROM changes WHERE digest = ? ORDER BY number DESC LIMIT 1';
    return this.use((connection) => {
      const found = new Map<string, Change>();
      for (const digest of digests) {
        const packed = connection.get<[Uint8Array]>(sql, digest)?.[0];
        if (packed) found.set(digest, unpack(packed));
      }
      return found;
    });
  }

  async saveRankings(papers: readonly ScoredPaper[]): Promise<void> {
    if (papers.length > 0) await this.write((connection) => writeRankings(connection, rankingRows(papers)));
  }

  async *rankings(): AsyncIterable<ScoredPaper> {
    const sql = 'SELECT change, ranking FROM rankings WHERE change > ? ORDER BY change';
    for await (const [change, ranking] of this.pages(sql, 0)) yield { change, ranking: unpack<Ranking>(ranking) };
  }

  listTraced(titleOrId?: string): Promise<TracedTitle[]> {
    return this.use((connection) => listTraced(connection, titleOrId));
  }

  readTraced(changes: readonly number[]): Promise<TracedPaper[]> {
    return this.use((connection) => readTraced(connection, changes));
  }

  readPapers(ids: readonly string[]): Promise<GraphNode['properties'][]> {
    return this.use((connection) => readPapers(connection, ids));
  }

  describeWorks(ids: readonly string[]): Promise<Map<string, WorkFacts>> {
    return describeWorks(this.catalogue, ids);
  }

  findSimilarWorks(title: string, limit: number): Promise<WorkFacts[]> {
    return findSimilarWorks(this.catalogue, title, limit);
  }

  loadCheckpoint(): Promise<Checkpoint | undefined> {
    return this.use(loadCheckpoint);
  }

  saveCheckpoint(checkpoint: Checkpoint): Promise<void> {
    return this.use((connection) => saveCheckpoint(connection, checkpoint));
  }

  readGraph(part = WHOLE_GRAPH): Promise<Graph> {
    return this.use((connection) => readGraph(connection, part));
  }

  async close(): Promise<void> {
    try {
      this.file.connection.close();
    } finally {
      this.file.lock?.close();
    }
  }

  private async *pages(sql: string, start: number): AsyncIterable<[number, ...Uint8Array[]]> {
    for (let after = start; ; ) {
      const page = await this.use((connection) =>
        connection.all<[number, ...Uint8Array[]]>(`${sql} LIMIT ${PAGE}`, after),
      );
      yield* page;
      if (page.length < PAGE) return;
      after = page[PAGE - 1][0];
      await setImmediate();
    }
  }

  write(work: (connection: Connection) => void): Promise<void> {
    return this.use((connection) => connection.transaction('IMMEDIATE', () => work(connection)));
  }

  /** Lends the connection, and explains SQLite's failures. */
  async use<T>(work: (connection: Connection) => T | Promise<T>): Promise<T> {
    try {
      return await work(this.file.connection);
    } catch (error) {
      throw explainFailure(error, this.name);
    }
  }
}

export function openSqliteStore(path: string | undefined, readOnly: boolean): Store {
  if (path === undefined) return new SqliteStore(openInMemory(), 'the store in memory');
  try {
    return new SqliteStore(readOnly ? openToRead(path) : openToWrite(path), path);
  } catch (error) {
    throw explainFailure(error, path);
  }
}
