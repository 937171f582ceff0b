import type { Citing, Correction, Verdict, WorkSummary } from './browser.js';

/** SQLite has 0 and 1 where Neo4j has booleans. */
type Flag = number | boolean;
type Text = string | null;

export type WorkRow = [string, Text, number | null, Flag, string[] | Text, Text, Text, Text, Flag, number, number];
export type CitingRow = [string, string, number | null, Flag, Verdict | null, Text];
export type CorrectionRow = [string, string, Verdict];

export function toWork(row: WorkRow): WorkSummary {
  const [id, title, year, estimated, names, venue, doi, arxiv, traced, citedBy, inspired] = row;
  const authors = typeof names === 'string' ? (JSON.parse(names) as string[]) : (names ?? []);
  const flags = { yearEstimated: Boolean(estimated), traced: Boolean(traced) };
  return { id, title, year, authors, venue, doi, arxiv, ...flags, citedBy, inspired };
}

export function toCiting([paper, work, score, source, verdict, quote]: CitingRow): Citing {
  return { paper, work, score, source: Boolean(source), verdict, quote };
}

export function toCorrection([paper, work, verdict]: CorrectionRow): Correction {
  return { paper, work, verdict };
}
