import { HeadwaterError, messageOf, type RefusalCode } from '../../errors.js';
import { enforce } from '../limits.js';
import { clip, tidy } from '../text.js';

/** An attempt that gave no TEI, and did not show the PDF to be bad. */
export interface Setback {
  /** `failed` may be the PDF's fault or the server's. */
  readonly kind: 'busy' | 'down' | 'failed';
  readonly detail: string;
}

/** With consolidation, GROBID would send each paper's header to Crossref. */
const SETTINGS = {
  consolidateHeader: '0',
  consolidateCitations: '0',
  consolidateFunders: '0',
  includeRawCitations: '1',
};

const NO_TEXT = 'GROBID found no text in this PDF. If it is a scan, run OCR on it first.';

/** GROBID names these in an answer's body. The status that goes with them depends on its version. */
const VERDICTS: readonly (readonly [named: RegExp, code: RefusalCode, message: string])[] = [
  [/\bNO_BLOCKS\b/, 'EMPTY', NO_TEXT],
  [
    /\bTOO_MANY_(?:BLOCKS|TOKENS)\b/,
    'OVER_LIMIT',
    "This PDF is over GROBID's limit of text. Split it, or raise that limit.",
  ],
  [
    /\b(?:BAD_INPUT_DATA|PDFALTO_CONVERSION_FAILURE|PARSING_ERROR)\b/,
    'MALFORMED',
    'GROBID cannot open this PDF, which may be damaged or need a password. Download or save it again.',
  ],
];

/** One call of `processFulltextDocument`. Throws when the answer refuses the PDF. */
export async function requestTei(api: URL, pdf: Blob, signal: AbortSignal): Promise<Uint8Array | Setback> {
  const form = new FormData();
  form.set('input', pdf, 'paper.pdf');
  for (const [name, value] of Object.entries(SETTINGS)) form.set(name, value);
  try {
    const response = await fetch(new URL('processFulltextDocument', api), {
      method: 'POST',
      headers: { accept: 'application/xml' },
      body: form,
      redirect: 'manual',
      signal,
    });
    return judge(response.status, await bodyOf(response));
  } catch (error) {
    if (error instanceof HeadwaterError) throw error;
    if (signal.aborted) return { kind: 'failed', detail: 'it did not answer in time' };
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    return { kind: 'down', detail: cause?.message || cause?.code || messageOf(error) };
  }
}

export async function isAlive(api: URL, signal: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch(new URL('isalive', api), { redirect: 'manual', signal });
    return (await bodyOf(response)).toString().trim() === 'true' && response.ok;
  } catch {
    return false;
  }
}

async function bodyOf(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    enforce('bytes', size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function judge(status: number, body: Buffer): Uint8Array | Setback {
  const start = body.toString('utf8', 0, 2_000);
  if (status === 200 && /<TEI[\s>]/.test(start)) return body;
  if (status === 204) throw new HeadwaterError('EMPTY', NO_TEXT);
  if (status === 413) throw new HeadwaterError('OVER_LIMIT', 'This PDF is larger than the GROBID server takes.');
  if (status === 503 || status === 429) return { kind: 'busy', detail: `it is busy, and answers ${status}` };
  const verdict = status >= 400 && VERDICTS.find(([named]) => named.test(start));
  if (verdict) throw new HeadwaterError(verdict[1], verdict[2]);
  const said = start.includes('<') ? '' : clip(tidy(start.replace(/\p{Cc}/gu, ' ')).trim(), 200);
  const detail = `it answers ${status}${status === 200 ? ' with no TEI' : said && `: ${said}`}`;
  return { kind: [409, 500, 504].includes(status) ? 'failed' : 'down', detail };
}
