import { instantiate, PAGE_BYTES, wasmMemory } from '../../wasm.js';
import { Column } from './memory.js';

export const DIMENSIONS = 64;
/** A row is a vector, then its context vector. */
export const ROW_CELLS = 2 * DIMENSIONS;
export const ROW_BYTES = ROW_CELLS * Float32Array.BYTES_PER_ELEMENT;
/** WebAssembly addresses 4 GiB. */
export const MAX_ROWS = 8_000_000;

const TABLE_BYTES = 8192;
/** From -8 to 8 in steps of 1/64, between a 0 and a 1 for whatever lies beyond. */
const SIGMOIDS = [0, ...Array.from({ length: 1024 }, (_, step) => 1 / (1 + Math.exp(8 - (step + 0.5) / 64))), 1];

/** Takes the offsets in bytes of the centre's row, the context's and five negatives', then the learning rate. */
type TrainPair = (...offsetsAndRate: [number, number, number, number, number, number, number, number]) => void;

/** The column of skip-gram's rows, kept where kernel.wat can train them. */
export class Kernel extends Column<Float32Array> {
  readonly trainPair: TrainPair;
  private readonly memory = wasmMemory(TABLE_BYTES);

  constructor(saved: Uint8Array = new Uint8Array()) {
    super(Float32Array);
    new Float32Array(this.memory.buffer).set(SIGMOIDS);
    this.grow(saved.length / Float32Array.BYTES_PER_ELEMENT);
    this.bytes.set(saved);
    this.trainPair = instantiate<{ trainPair: TrainPair }>('link/graph/kernel', this.memory).trainPair;
  }

  protected override enlarged(length: number): Float32Array {
    const bytes = TABLE_BYTES + Math.min(length, MAX_ROWS * ROW_CELLS) * Float32Array.BYTES_PER_ELEMENT;
    this.memory.grow(Math.ceil((bytes - this.memory.buffer.byteLength) / PAGE_BYTES));
    return new Float32Array(this.memory.buffer, TABLE_BYTES);
  }
}
