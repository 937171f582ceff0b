import { int } from 'neo4j-driver';
import { unpack } from '../../packing.js';
import type { Ranking, ScoredPaper } from '../../score/ranking.js';
import { toUnsigned } from '../neo4j/bytes.js';
import type { Server, Statement } from '../neo4j/server.js';
import type { Browser, Citing, Correction, Slice, Tally, Version, WorkSummary, Years } from './browser.js';
import * as cypher from './neo4j-queries.js';
import { type CitingRow, type CorrectionRow, toCiting, toCorrection, toWork, type WorkRow } from './rows.js';
import type { Searchable, SearchTerms } from './words.js';

/** In Lucene's syntax, none of whose signs can be in a term. */
function matchExpression({ words, prefix, whole, person = '' }: SearchTerms): string {
  const all = [...words, ...(prefix ? [`${prefix}*`] : [])].map((word) => `+${word}`);
  return `(${all.join(' ')}) ${whole} ${person}`;
}

const integers = ({ offset, limit }: Slice) => ({ offset: int(offset), limit: int(limit) });

const toScored = ([change, ranking]: [number, Int8Array]): ScoredPaper => ({
  change,
  ranking: unpack(toUnsigned(ranking)),
});

export class Neo4jBrowser implements Browser {
  constructor(private readonly server: Server) {}

  async counts(): Promise<{ papers: number; works: number }> {
    const [[papers, works]] = await this.server.rows<[number, number]>(cypher.COUNTS);
    return { papers, works };
  }

  async works(ids: readonly string[]): Promise<WorkSummary[]> {
    return (await this.server.rows<WorkRow>(cypher.WORKS, { ids })).map(toWork);
  }

  async search(terms: SearchTerms, slice: Slice): Promise<string[]> {
    const parameters = { any: matchExpression(terms), whole: terms.whole, ...integers(slice) };
    return (await this.server.rows<[string]>(cypher.SEARCH, parameters)).flat();
  }

  async version(id: string): Promise<Version | undefined> {
    const [row] = await this.server.rows<[Int8Array | null, Int8Array]>(cypher.VERSION, { id });
    return row && { ranking: row[0] ? unpack<Ranking>(toUnsigned(row[0])) : undefined, document: toUnsigned(row[1]) };
  }

  async sourcesOf(ids: readonly string[]): Promise<Citing[]> {
    return (await this.server.rows<CitingRow>(cypher.SOURCES, { ids, all: false })).map(toCiting);
  }

  async citersOf(id: string, only: 'heirs' | 'all', slice: Slice): Promise<Citing[]> {
    const parameters = { id, all: only === 'all', ...integers(slice) };
    return (await this.server.rows<CitingRow>(cypher.CITERS_OF[only], parameters)).map(toCiting);
  }

  async top(measure: 'inspired' | 'cited', { since, until }: Years, limit: number): Promise<Tally[]> {
    const rows = await this.server.rows<[string, number]>(cypher.TOP[measure], { since, until, limit: int(limit) });
    return rows.map(([id, count]) => ({ id, count }));
  }

  async versionsAfter(change: number, limit: number): Promise<number[]> {
    return (await this.server.rows<[number]>(cypher.VERSIONS_AFTER, { change: int(change), limit: int(limit) })).flat();
  }

  async rankingsAt(changes: readonly number[]): Promise<ScoredPaper[]> {
    const parameters = { changes: changes.map((change) => int(change)) };
    return (await this.server.rows<[number, Int8Array]>(cypher.RANKINGS_AT, parameters)).map(toScored);
  }

  async rankingsBefore(change: number, limit: number): Promise<ScoredPaper[]> {
    const parameters = { change: int(change), limit: int(limit) };
    return (await this.server.rows<[number, Int8Array]>(cypher.RANKINGS_BEFORE, parameters)).map(toScored);
  }

  async corrections(paper?: string): Promise<Correction[]> {
    const statement: Statement = paper ? [cypher.CORRECTIONS, { paper }] : [cypher.ALL_CORRECTIONS];
    return (await this.server.rows<CorrectionRow>(...statement)).map(toCorrection);
  }

  async saveCorrections(rows: readonly Correction[]): Promise<void> {
    await this.server.rows(cypher.PUT_CORRECTIONS, { rows });
  }

  async dropCorrection(paper: string, work: string): Promise<void> {
    await this.server.rows(cypher.DROP_CORRECTION, { paper, work });
  }

  async lastIndexed(): Promise<number> {
    return (await this.server.rows<[number]>(cypher.LAST_INDEXED))[0][0];
  }

  async saveSearchable(works: readonly Searchable[], change: number): Promise<void> {
    const rows = works.map(({ id, node, authors, words }) => [id, int(node), authors, words]);
    await this.server.rows(cypher.PUT_SEARCHABLE, { rows, change: int(change) });
  }
}
