import { stringify } from 'csv-stringify/sync';
import { plain, textOf } from '../plain-text.js';
import type { Edge, Ranking } from '../score/ranking.js';

const COLUMNS: Readonly<Record<string, (edge: Edge, ranking: Ranking) => unknown>> = {
  paper_key: (_, { paper }) => paper.key,
  paper_id: (_, { paper }) => paper.id,
  paper_title: (_, { paper }) => paper.title,
  ref: ({ ref }) => ref,
  rank: ({ rank }) => rank,
  score: ({ score }) => score,
  source: ({ source }) => source,
  mentions: ({ mentions }) => mentions,
  work_id: ({ work }) => work.id,
  work_title: ({ work }) => work.title,
  work_year: ({ work }) => work.year,
  match: ({ work }) => work.match,
  reasons: ({ reasons }) => reasons?.map(({ text }) => text).join('; '),
  evidence: ({ evidence }) => evidence?.[0]?.text,
};

export const EDGE_HEADER = csvLines([Object.keys(COLUMNS)]);

export function csvOf(ranking: Ranking): string {
  return csvLines(ranking.edges.map((edge) => Object.values(COLUMNS).map((cell) => cell(edge, ranking))));
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export function csvLines(rows: readonly (readonly unknown[])[]): string {
  const cell = (value: unknown): string =>
    typeof value === 'number' ? String(value) : plain(textOf(value)).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  return stringify(rows.map((row) => row.map(cell)));
}
