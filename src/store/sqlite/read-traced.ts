import { unpack } from '../../packing.js';
import type { TracedPaper, TracedTitle } from '../store.js';
import { titleKey } from '../text.js';
import type { Connection } from './connection.js';

const TITLES = 'SELECT change, id, title, year FROM traced CROSS JOIN papers ON node = paper';

const VERSION = `
  SELECT changes.change, document, ranking FROM traced
  JOIN changes ON number = traced.change LEFT JOIN rankings ON rankings.change = traced.change
  WHERE traced.change = ?`;

export function listTraced(connection: Connection, titleOrId?: string): TracedTitle[] {
  const select = (sql: string, ...parameters: string[]) =>
    connection
      .all<[number, string, string | null, number | null]>(sql, ...parameters)
      .map(([change, id, title, year]) => ({ change, id, title, year }));
  if (titleOrId === undefined) return select(`${TITLES} ORDER BY change`);
  const byId = select(`${TITLES} WHERE paper IN (SELECT node FROM papers WHERE id = ?)`, titleOrId);
  const key = titleKey(titleOrId);
  return byId.length > 0 || key === null ? byId : listTraced(connection).filter(({ title }) => titleKey(title) === key);
}

export function readTraced(connection: Connection, changes: readonly number[]): TracedPaper[] {
  return changes.flatMap((number) => {
    const row = connection.get<[Uint8Array, Uint8Array, Uint8Array | null]>(VERSION, number);
    return row ? [{ change: unpack(row[0]), document: row[1], ranking: row[2] ? unpack(row[2]) : undefined }] : [];
  });
}
