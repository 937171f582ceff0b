import { HeadwaterError } from '../errors.js';
import { clip } from './text.js';

const CONVERT = 'Convert the PDF to TEI with GROBID (processFulltextDocument), and pass that file.';

const SIGNATURES: readonly (readonly [start: RegExp, what: string, remedy: string])[] = [
  [/^%PDF-/, 'a PDF', 'Convert it to TEI with GROBID (processFulltextDocument), and pass that file.'],
  [/^PK[^ -~]{2}/, 'a zip archive or a Word document', 'Unpack it, and pass the TEI files.'],
  [/^(?:\{|\[\s*[{"\]])/, 'JSON', CONVERT],
  [/^<(?:!doctype\s+html|html[\s>])/i, 'an HTML page', `If a download failed, fetch it again. ${CONVERT}`],
  [/^[^<]/, 'not XML', CONVERT],
];

const ROOTS = new Map([
  ['article', 'JATS XML'],
  ['pmc-articleset', 'JATS XML'],
  ['html', 'an HTML page'],
]);

export function refuseGzip(bytes: Uint8Array): void {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) throw unsupported('gzip-compressed', 'Unpack it with gunzip first.');
}

/** `text` is not empty, and has no leading white space. */
export function refuseAllButXml(text: string): void {
  const start = text.slice(0, 200);
  for (const [signature, what, remedy] of SIGNATURES) if (signature.test(start)) throw unsupported(what, remedy);
}

export function refuseAllButTei(root: string): void {
  if (root === 'TEI') return;
  if (root === 'teiCorpus') throw unsupported('a teiCorpus of several documents', 'Split it into one file a paper.');
  throw unsupported(ROOTS.get(root) ?? `XML with the root element <${clip(root, 50)}>`, CONVERT);
}

function unsupported(what: string, remedy: string): HeadwaterError {
  return new HeadwaterError('UNSUPPORTED_FORMAT', `This is ${what}, and Headwater reads GROBID TEI. ${remedy}`);
}
