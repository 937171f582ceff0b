const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/** An integer that sorts as the largest single-precision number up to `value` does. Integers compare without branching. */
export function sortKey(value: number): number {
  float[0] = value + 0;
  const key = bits[0] ^ ((bits[0] >> 31) & 0x7fffffff);
  return float[0] > value ? key - 1 : key;
}

const LOWEST = sortKey(Number.NEGATIVE_INFINITY);
const HIGHEST = sortKey(Number.POSITIVE_INFINITY);

/** Rows of tree inputs as sort keys, laid out a column at a time and twice: with unknown values lowest, then highest. */
export class Table {
  readonly rows: number;
  readonly cells: Int32Array;
  /** Room for one tree's patterns. */
  readonly patterns: Int32Array;

  constructor(rows: readonly Float32Array[]) {
    const columns = rows[0]?.length ?? 0;
    this.rows = rows.length;
    this.patterns = new Int32Array(rows.length);
    this.cells = new Int32Array(2 * columns * rows.length);
    for (const [index, row] of rows.entries()) {
      for (let column = 0; column < columns; column++) {
        const unknown = Number.isNaN(row[column]);
        const key = sortKey(row[column]);
        this.cells[2 * column * rows.length + index] = unknown ? LOWEST : key;
        this.cells[(2 * column + 1) * rows.length + index] = unknown ? HIGHEST : key;
      }
    }
  }
}
