import type { z } from 'zod';
import { HeadwaterError } from '../../errors.js';
import { parseJson, SCHEMA } from './json.js';

const LENGTH_BYTES = 4;

/** A paper between stages: the length of its JSON, the JSON, and then its packed document as it is. */
export function toFrame({ document, ...fields }: { readonly document: Uint8Array }): Buffer {
  const json = Buffer.from(JSON.stringify({ schema: SCHEMA, ...fields }));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(json.length);
  return Buffer.concat([length, json, document]);
}

function splitFrame(frame: Buffer): { json: Buffer; document: Buffer } {
  const end = LENGTH_BYTES + (frame.length > LENGTH_BYTES ? frame.readUInt32BE() : 0);
  if (end >= frame.length) {
    throw new HeadwaterError('MALFORMED', "It is not from one of Headwater's stages. Papers go to the papers topic.");
  }
  return { json: frame.subarray(LENGTH_BYTES, end), document: frame.subarray(end) };
}

export function fromFrame<T>(frame: Buffer, schema: z.ZodType<T>): T & { document: Uint8Array } {
  const { json, document } = splitFrame(frame);
  return { ...parseJson(json, schema, "a stage's message"), document: detached(document) };
}

/** A view would take its whole fetch along to a worker thread. */
export function detached(bytes: Buffer): Uint8Array {
  return new Uint8Array(bytes);
}
