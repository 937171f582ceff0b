import { readFileSync } from 'node:fs';
import { Column } from './memory.js';

// TypeScript declares this only along with a browser's globals.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer; grow(pages: number): void };
  Instance: new (module: object, imports: object) => { exports: { trainPair: TrainPair } };
};

export const DIMENSIONS = 64;
/** A row is a vector, then its context vector. */
export const ROW_CELLS = 2 * DIMENSIONS;
export const ROW_BYTES = ROW_CELLS * Float32Array.BYTES_PER_ELEMENT;
/** WebAssembly addresses 4 GiB. */
export const MAX_ROWS = 8_000_000;

const PAGE_BYTES = 2 ** 16;
const TABLE_BYTES = 8192;
/** From -8 to 8 in steps of 1/64, between a 0 and a 1 for whatever lies beyond. */
const SIGMOIDS = [0, ...Array.from({ length: 1024 }, (_, step) => 1 / (1 + Math.exp(8 - (step + 0.5) / 64))), 1];

/** Takes the offsets in bytes of the centre's row, the context's and five negatives', then the learning rate. */
type TrainPair = (...offsetsAndRate: [number, number, number, number, number, number, number, number]) => void;

// The built file, also when this module runs from source.
const MODULE = new WebAssembly.Module(readFileSync(new URL('../../../dist/link/graph/kernel.wasm', import.meta.url)));

/** The column of skip-gram's rows, kept where kernel.wat can train them. */
export class Kernel extends Column<Float32Array> {
  readonly trainPair: TrainPair;
  private readonly memory = new WebAssembly.Memory({ initial: 1 });

  constructor(saved: Uint8Array = new Uint8Array()) {
    super(Float32Array);
    new Float32Array(this.memory.buffer).set(SIGMOIDS);
    this.grow(saved.length / Float32Array.BYTES_PER_ELEMENT);
    this.bytes.set(saved);
    const { exports } = new WebAssembly.Instance(MODULE, { engine: { memory: this.memory } });
    this.trainPair = exports.trainPair;
  }

  protected override enlarged(length: number): Float32Array {
    const bytes = TABLE_BYTES + Math.min(length, MAX_ROWS * ROW_CELLS) * Float32Array.BYTES_PER_ELEMENT;
    this.memory.grow(Math.ceil((bytes - this.memory.buffer.byteLength) / PAGE_BYTES));
    return new Float32Array(this.memory.buffer, TABLE_BYTES);
  }
}
