import stringWidth from 'string-width';
import { csvLines } from '../../exports/csv.js';
import { max } from '../../numbers.js';
import { plain, textOf } from '../../plain-text.js';
import type { Format } from '../options.js';
import { print, truncate } from './terminal.js';

export type Row = Readonly<Record<string, unknown>>;

const MAX_CELL_WIDTH = 80;

export async function writeRows(columns: readonly string[], rows: readonly Row[], format: Format): Promise<void> {
  if (format === 'jsonl') {
    for (const row of rows) await print(jsonLine(row));
    return;
  }
  const cells = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  await print(format === 'csv' ? csvLines(cells) : tableLines(cells));
}

/** Also escapes the control characters that JSON allows and a terminal obeys. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, escaped)}\n`;
}

function tableLines(rows: readonly (readonly unknown[])[]): string {
  const short = (value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;
  const [header, ...body] = rows.map((row) =>
    row.map((value) => truncate(plain(textOf(short(value))), MAX_CELL_WIDTH)),
  );
  const widths = header.map((name, column) => max([name, ...body.map((row) => row[column])], stringWidth));
  const line = (row: readonly string[]): string =>
    `${row
      .map((cell, column) => cell + ' '.repeat(widths[column] - stringWidth(cell)))
      .join('  ')
      .trimEnd()}\n`;
  return [header, widths.map((width) => '─'.repeat(width)), ...body].map(line).join('');
}
