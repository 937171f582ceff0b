import { constants, gunzipSync } from 'node:zlib';
import { HeadwaterError, messageOf } from '../errors.js';
import { LIMITS, overLimit } from './limits.js';

const PEEK_BYTES = 2_048;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The bytes themselves, or what they unpack to. Unpacking stops at the limit. */
export function unpacked(bytes: Uint8Array, limit: 'bytes' | 'pdfBytes'): Uint8Array {
  if (bytes.length > LIMITS[limit]) throw overLimit(limit);
  if (!isGzip(bytes)) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS[limit] });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') throw overLimit(limit, 'Unpacked, the document');
    const fault = code === 'Z_BUF_ERROR' ? 'cut short' : `damaged (${messageOf(cause)})`;
    throw new HeadwaterError('MALFORMED', `The gzip file is ${fault}. Copy or download it again.`, { cause });
  }
}

/** The start of the content. Damage gives nothing here, and is named by `unpacked`. */
export function peek(bytes: Uint8Array): Uint8Array {
  const start = bytes.subarray(0, PEEK_BYTES);
  try {
    return isGzip(bytes) ? gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }) : start;
  } catch {
    return new Uint8Array();
  }
}

/** What a gzip file's trailer says that it unpacks to, up to the limit. For anything else, its length. */
export function statedSize(bytes: Uint8Array): number {
  if (!isGzip(bytes) || bytes.length < 4) return bytes.length;
  const stated = Buffer.from(bytes.subarray(-4)).readUInt32LE();
  return Math.max(bytes.length, Math.min(stated, LIMITS.bytes));
}
