type Cells = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

interface CellsConstructor<T extends Cells> {
  new (length: number): T;
  new (buffer: ArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** The longest typed array that Node 20 makes. */
export const MAX_CELLS = 2 ** 32 - 1;

/** A growable typed array whose new cells are zero. Growing replaces `cells`, so read it again after a `grow`. */
export class Column<T extends Cells> {
  cells: T;
  length: number;

  /** Takes over the buffer of `saved`, rather than hold gigabytes twice. Any room after its bytes must be zero. */
  constructor(
    private readonly type: CellsConstructor<T>,
    saved: Uint8Array = new Uint8Array(),
  ) {
    this.length = saved.byteLength / type.BYTES_PER_ELEMENT;
    this.cells = new type(saved.buffer as ArrayBuffer);
  }

  /** Makes the column at least this long. */
  grow(length: number): void {
    if (length > this.cells.length) this.cells = this.enlarged(Math.ceil(length * 1.5) + 64);
    if (length > this.length) this.length = length;
  }

  push(value: number): void {
    this.grow(this.length + 1);
    this.cells[this.length - 1] = value;
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.cells.buffer, this.cells.byteOffset, this.length * this.type.BYTES_PER_ELEMENT);
  }

  protected enlarged(length: number): T {
    const larger = new this.type(Math.min(MAX_CELLS, length));
    larger.set(this.cells);
    return larger;
  }
}

/** All of the writer's state lives in named columns, so a checkpoint is their bytes and nothing else. */
export class Memory {
  private readonly columns = new Map<string, Column<Cells>>();
  private readonly saved: Map<string, Uint8Array>;

  constructor(saved: Readonly<Record<string, Uint8Array>> = {}) {
    this.saved = new Map(Object.entries(saved));
  }

  column<T extends Cells>(name: string, type: CellsConstructor<T>): Column<T> {
    return this.keep(name, (saved) => new Column(type, saved));
  }

  keep<C extends Column<Cells>>(name: string, open: (saved?: Uint8Array) => C): C {
    const column = open(this.saved.get(name));
    this.saved.delete(name);
    this.columns.set(name, column);
    return column;
  }

  /** Views, not copies: they are valid until the next write. */
  snapshot(): Record<string, Uint8Array> {
    return Object.fromEntries([...this.columns].map(([name, column]) => [name, column.bytes]));
  }
}
