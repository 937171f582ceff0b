import { z } from 'zod';

/** An array of tuples. A bundle has tens of thousands, and a schema for each would double the time to start. */
export function rowsSchema<Row extends unknown[]>(
  width: Row['length'],
  valid: (row: Row) => boolean,
): z.ZodType<Row[]> {
  return z.custom<Row[]>(
    (rows) =>
      Array.isArray(rows) && rows.every((row) => Array.isArray(row) && row.length === width && valid(row as Row)),
    'a row is malformed',
  );
}
