import { deflateSync, inflateSync } from 'node:zlib';

/** Compresses JSON text as a zlib stream, favouring speed. */
export function pack(json: string | Uint8Array): Uint8Array {
  return deflateSync(json, { level: 1 });
}

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;

export function unpack<T>(bytes: Uint8Array): T {
  return JSON.parse(inflateSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }).toString()) as T;
}
