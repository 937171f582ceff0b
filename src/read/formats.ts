import { HeadwaterError } from '../errors.js';
import { peek } from './gzip.js';
import { clip } from './text.js';

const READ = 'Headwater reads GROBID TEI, JATS and S2ORC JSON, and PDFs with --grobid.';
const UNPACK = 'Unpack it, and pass the papers in it.';

/** Over the first bytes, as Latin-1. */
const ARCHIVES: readonly (readonly [start: RegExp, what: string, remedy: string])[] = [
  [/^PK[^ -~]{2}/, 'a zip archive or a Word document', 'Unpack an archive; save a document as PDF.'],
  [/^.{257}ustar[^!-~]/s, 'a tar archive', UNPACK],
  [/^(?:BZh\d|\xfd7zXZ|\(\xb5\/\xfd|7z\xbc\xaf)/, 'compressed, but not with gzip', UNPACK],
  [/^[^ -~]\x8b/, 'a gzip file inside another', 'Unpack it once with gunzip.'],
];

const TEXTS: readonly (readonly [start: RegExp, what: string, remedy: string])[] = [
  [/^\[\s*[{"\]]/, 'a JSON list', 'Save each S2ORC paper in it as a file of its own.'],
  [/^<(?:!doctype\s+html|html[\s>])/i, 'an HTML page', `If a download failed, fetch it again. ${READ}`],
  [/^[^<]/, 'not XML, JSON or a PDF', READ],
];

const ROOTS = new Set(['TEI', 'article', 'pmc-articleset', 'OAI-PMH']);

const OTHER_ROOTS = new Map<string, readonly [what: string, remedy: string]>([
  ['teiCorpus', ['a teiCorpus of several documents', 'Split it into one file a paper.']],
  ['PubmedArticleSet', ['a PubMed record, which has no full text', 'Fetch the paper from PubMed Central (db=pmc).']],
  ['html', ['an HTML page', READ]],
]);

/** Whether this is a PDF, gzipped or not. As for PDF viewers, a little may stand before its signature. */
export function holdsPdf(bytes: Uint8Array): boolean {
  const start = startOf(peek(bytes));
  return /^[^<{]*%PDF-/.test(start) && !ARCHIVES.some(([signature]) => signature.test(start));
}

export function refusePdf(bytes: Uint8Array): void {
  if (!holdsPdf(bytes)) return;
  throw unsupported('a PDF', "Give a GROBID server's address with --grobid, or pass the TEI that GROBID makes of it.");
}

export function refuseArchives(bytes: Uint8Array): void {
  const start = startOf(bytes);
  for (const [signature, what, remedy] of ARCHIVES) if (signature.test(start)) throw unsupported(what, remedy);
}

/** `text` has no leading white space. */
export function isJsonObject(text: string): boolean {
  return /^\{\s*(?:["}]|$)/.test(text);
}

/** `text` is not empty, and has no leading white space. */
export function refuseAllButXml(text: string): void {
  const start = text.slice(0, 200);
  for (const [signature, what, remedy] of TEXTS) if (signature.test(start)) throw unsupported(what, remedy);
}

export function refuseOtherRoots(root: string): void {
  if (ROOTS.has(root)) return;
  throw unsupported(...(OTHER_ROOTS.get(root) ?? [`XML with the root element <${clip(root, 50)}>`, READ]));
}

export function unsupported(what: string, remedy = READ): HeadwaterError {
  return new HeadwaterError('UNSUPPORTED_FORMAT', `This is ${what}. ${remedy}`);
}

function startOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1', 0, 1_024);
}
