import { decodeBuffer } from 'encoding-sniffer';
import { HeadwaterError } from '../errors.js';
import { assemble } from './assemble.js';
import type { Draft } from './draft.js';
import { isJsonObject, refuseAllButXml, refuseArchives, refuseOtherRoots, refusePdf } from './formats.js';
import { unpacked } from './gzip.js';
import { readJats } from './jats/read-jats.js';
import { parseJson } from './json.js';
import type { Paper } from './paper.js';
import { readS2orc } from './s2orc/read-s2orc.js';
import { readTei } from './tei/read-tei.js';
import { parseXml } from './xml.js';

/** Reads one document, whose format is told by its content. Throws a `HeadwaterError` with a `RefusalCode` if it can't. */
export function parsePaper(saved: Uint8Array): Paper {
  refusePdf(saved);
  const bytes = unpacked(saved, 'bytes');
  refuseArchives(bytes);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = decodeBuffer(buffer, { defaultEncoding: 'utf-8' }).trimStart();
  if (!text) throw new HeadwaterError('EMPTY', 'The document is empty. Copy or convert the paper again.');
  return assemble(draftOf(text));
}

function draftOf(text: string): Draft {
  if (isJsonObject(text)) return readS2orc(parseJson(text));
  refuseAllButXml(text);
  const root = parseXml(text, refuseOtherRoots);
  return root.name === 'TEI' ? readTei(root) : readJats(root);
}
