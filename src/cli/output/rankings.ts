import { csvOf, EDGE_HEADER } from '../../exports/csv.js';
import { plain } from '../../plain-text.js';
import type { Edge, Ranking } from '../../score/ranking.js';
import type { Format } from '../options.js';
import { jsonLine } from './rows.js';
import { count, print, terminalWidth, truncate } from './terminal.js';

export interface RankingOutput {
  readonly format: Format;
  /** How many edges the table shows. The other formats have them all. */
  readonly top: number;
}

/** Starts the output, and returns the function that writes each ranking. */
export async function startRankings({ format, top }: RankingOutput): Promise<(ranking: Ranking) => Promise<void>> {
  if (format === 'jsonl') return (ranking) => print(jsonLine(ranking));
  if (format === 'table') return (ranking) => print(rankingTable(ranking, top));
  await print(EDGE_HEADER);
  return (ranking) => print(csvOf(ranking));
}

const INDENT = ' '.repeat(25);

function rankingTable({ paper, edges }: Ranking, top: number): string {
  const width = terminalWidth();
  const year = paper.year === null ? '' : ` (${paper.yearEstimated ? 'about ' : ''}${paper.year})`;
  const lines = [`${paper.title ?? 'Untitled paper'}${year}`, `${paper.key}: ${count(edges.length, 'reference')}`];
  if (edges.length > 0) lines.push('   rank  score  cited  work (* marks a source)');
  for (const edge of edges.slice(0, top)) lines.push(...edgeLines(edge, width));
  return `${lines.map((line) => truncate(plain(line), width)).join('\n')}\n\n`;
}

function edgeLines(
  { ref, rank, score, source, mentions, work, reasons = [], evidence = [] }: Edge,
  width: number,
): string[] {
  const year = work.year === null ? '' : ` (${work.year})`;
  const figures = `${source ? ' *' : '  '}${String(rank).padStart(5)}  ${score.toFixed(2).padStart(5)}  ${String(mentions).padStart(5)}  `;
  const line = figures + truncate(work.title ?? `Untitled entry ${ref}`, width - figures.length - year.length) + year;
  if (!source) return [line];
  const quotes = evidence
    .slice(0, 1)
    .flatMap(({ section, text }) => wrap(`"${text}"${section && ` (${section})`}`, width - INDENT.length));
  return [line, ...[...reasons.slice(0, 3).map(({ text }) => `- ${text}`), ...quotes].map((text) => INDENT + text)];
}

function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{1,${width}}`, 'gu')) ?? [];
}
