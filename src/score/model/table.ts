/** Rows of tree inputs, laid out a column at a time and twice: with unknown values as -Infinity, then as Infinity. */
export class Table {
  readonly rows: number;
  readonly cells: Float32Array;
  /** Room for one tree's patterns. */
  readonly patterns: Int32Array;

  constructor(rows: readonly Float32Array[]) {
    const columns = rows[0]?.length ?? 0;
    this.rows = rows.length;
    this.patterns = new Int32Array(rows.length);
    this.cells = new Float32Array(2 * columns * rows.length);
    for (const [index, row] of rows.entries()) {
      for (let column = 0; column < columns; column++) {
        const unknown = Number.isNaN(row[column]);
        this.cells[2 * column * rows.length + index] = unknown ? Number.NEGATIVE_INFINITY : row[column];
        this.cells[(2 * column + 1) * rows.length + index] = unknown ? Number.POSITIVE_INFINITY : row[column];
      }
    }
  }
}
