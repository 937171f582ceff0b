import { decodeBuffer } from 'encoding-sniffer';
import { HeadwaterError } from '../errors.js';
import { assemble } from './assemble.js';
import { refuseAllButTei, refuseAllButXml, refuseGzip } from './formats.js';
import { enforce } from './limits.js';
import type { Paper } from './paper.js';
import { readTei } from './tei/read-tei.js';
import { parseXml } from './xml.js';

/** Reads one document. Throws a `HeadwaterError` with a `RefusalCode` when it can't. */
export function parsePaper(bytes: Uint8Array): Paper {
  enforce('bytes', bytes.length);
  refuseGzip(bytes);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = decodeBuffer(buffer, { defaultEncoding: 'utf-8' }).trimStart();
  if (!text) throw new HeadwaterError('EMPTY', 'The document is empty. Copy or convert the paper again.');
  refuseAllButXml(text);
  return assemble(readTei(parseXml(text, refuseAllButTei)));
}
