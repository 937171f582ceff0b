import { readFileSync } from 'node:fs';

export const PAGE_BYTES = 2 ** 16;

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

// TypeScript declares this only along with a browser's globals.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => WasmMemory;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export function wasmMemory(bytes: number): WasmMemory {
  return new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
}

/** The exports of `src/PATH.wat`, working on this memory. It is the built file, also when this runs from source. */
export function instantiate<Exports>(path: string, memory: WasmMemory): Exports {
  const module = new WebAssembly.Module(readFileSync(new URL(`../dist/${path}.wasm`, import.meta.url)));
  return new WebAssembly.Instance(module, { engine: { memory } }).exports as Exports;
}
