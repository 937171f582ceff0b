import { setTimeout } from 'node:timers/promises';
import { hasCode } from '../../errors.js';
import { unpack } from '../../packing.js';
import type { Ranking, ScoredPaper } from '../../score/ranking.js';
import { Connection } from '../sqlite/connection.js';
import { SqliteStore } from '../sqlite/sqlite-store.js';
import type { Browser, Citing, Correction, Slice, Tally, Version, WorkSummary, Years } from './browser.js';
import { type CitingRow, type CorrectionRow, toCiting, toCorrection, toWork, type WorkRow } from './rows.js';
import * as sql from './sqlite-queries.js';
import type { Searchable, SearchTerms } from './words.js';

/** A wait inside SQLite blocks every request, so it is short, and repeated from outside. */
const BUSY_MS = 50;
const ATTEMPTS = 100;

/** A store on a connection that can write corrections and the search index while another process traces. */
export function openBesideWriter(path: string): SqliteStore {
  const connection = new Connection(path, 'rw', BUSY_MS);
  connection.exec('PRAGMA store.synchronous = FULL; PRAGMA store.cache_size = -65536');
  return new SqliteStore({ connection }, path);
}

function matchExpression({ words, prefix, whole, person }: SearchTerms): string {
  const all = [...words.map((word) => `"${word}"`), ...(prefix ? [`"${prefix}"*`] : [])];
  return [`(${all.join(' AND ')})`, `"${whole}"`, ...(person ? [`"${person}"`] : [])].join(' OR ');
}

const toScored = ([change, ranking]: [number, Uint8Array]): ScoredPaper => ({ change, ranking: unpack(ranking) });

export class SqliteBrowser implements Browser {
  constructor(private readonly store: SqliteStore) {}

  async counts(): Promise<{ papers: number; works: number }> {
    const [[papers, works]] = await this.rows<[number, number]>(sql.COUNTS);
    return { papers, works };
  }

  async works(ids: readonly string[]): Promise<WorkSummary[]> {
    return (await this.rows<WorkRow>(sql.WORKS, JSON.stringify(ids))).map(toWork);
  }

  async search(terms: SearchTerms, { offset, limit }: Slice): Promise<string[]> {
    return (await this.rows<[string]>(sql.SEARCH, matchExpression(terms), `"${terms.whole}"`, limit, offset)).flat();
  }

  async version(id: string): Promise<Version | undefined> {
    const [row] = await this.rows<[Uint8Array | null, Uint8Array]>(sql.VERSION, id);
    return row && { ranking: row[0] ? unpack<Ranking>(row[0]) : undefined, document: row[1] };
  }

  async sourcesOf(papers: readonly string[]): Promise<Citing[]> {
    return (await this.rows<CitingRow>(sql.SOURCES, JSON.stringify(papers))).map(toCiting);
  }

  async citersOf(work: string, only: 'heirs' | 'all', { offset, limit }: Slice): Promise<Citing[]> {
    return (await this.rows<CitingRow>(sql.CITERS_OF[only], work, limit, offset)).map(toCiting);
  }

  async top(measure: 'inspired' | 'cited', { since, until }: Years, limit: number): Promise<Tally[]> {
    const rows = await this.rows<[string, number]>(sql.TOP[measure], since, until, limit);
    return rows.map(([id, count]) => ({ id, count }));
  }

  async versionsAfter(change: number, limit: number): Promise<number[]> {
    return (await this.rows<[number]>(sql.VERSIONS_AFTER, change, limit)).flat();
  }

  async rankingsAt(changes: readonly number[]): Promise<ScoredPaper[]> {
    return (await this.rows<[number, Uint8Array]>(sql.RANKINGS_AT, JSON.stringify(changes))).map(toScored);
  }

  async rankingsBefore(change: number, limit: number): Promise<ScoredPaper[]> {
    return (await this.rows<[number, Uint8Array]>(sql.RANKINGS_BEFORE, change, limit)).map(toScored);
  }

  async corrections(paper?: string): Promise<Correction[]> {
    const rows = paper
      ? this.rows<CorrectionRow>(sql.CORRECTIONS, paper)
      : this.rows<CorrectionRow>(sql.ALL_CORRECTIONS);
    return (await rows).map(toCorrection);
  }

  saveCorrections(corrections: readonly Correction[]): Promise<void> {
    const rows = corrections.map(({ paper, work, verdict }) => [paper, work, verdict]);
    return this.write((connection) => connection.runBatch(sql.PUT_CORRECTIONS, rows));
  }

  dropCorrection(paper: string, work: string): Promise<void> {
    return this.write((connection) => connection.run(sql.DROP_CORRECTION, paper, work));
  }

  async lastIndexed(): Promise<number> {
    return (await this.rows<[number]>(sql.LAST_INDEXED))[0][0];
  }

  saveSearchable(works: readonly Searchable[], change: number): Promise<void> {
    // The full-text index writes a segment whenever a row comes out of order.
    const sorted = works.toSorted((a, b) => a.node - b.node);
    const nodes = sorted.map(({ node }) => node);
    const words = sorted.map(({ node, words }) => [node, words]);
    const bylines = sorted.map(({ node, authors }) => [node, authors]);
    return this.write((connection) => {
      if ((connection.get<[number]>(sql.LAST_INDEXED)?.[0] ?? 0) >= change) return;
      connection.runBatch(sql.DROP_WORDS, nodes);
      connection.runBatch(sql.ADD_WORDS, words);
      connection.runBatch(sql.PUT_SEARCHABLE, bylines);
      connection.run(sql.SET_INDEXED, change);
    });
  }

  private rows<Row extends unknown[]>(statement: string, ...parameters: unknown[]): Promise<Row[]> {
    return this.store.use((connection) =>
      connection.transaction('DEFERRED', () => connection.all<Row>(statement, ...parameters)),
    );
  }

  private async write(work: (connection: Connection) => void): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.store.write(work);
      } catch (error) {
        if (attempt === ATTEMPTS || !hasCode(error, 'STORE_LOCKED')) throw error;
        await setTimeout(BUSY_MS);
      }
    }
  }
}
