const DOI = /10\.\d{4,9}\/\S{1,200}/;
/** Left in by authors who used a publisher's template. */
const PLACEHOLDER_DOI = /n{5}|x{5}|^10\.1145\/1122445\.1122456$|^10\.475\/123/;

const ARXIV_ID = String.raw`(\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z]{2,8}(?:-[a-z]{2,4})?(?:\.[a-z]{2})?/\d\d(?:0[1-9]|1[0-2])\d{3})(?!\d)`;
const BARE_ARXIV = new RegExp(`^${ARXIV_ID}`);
const NAMED_ARXIV = new RegExp(
  String.raw`(?:arxiv(?:\.org/pdf/| preprint| e-prints?)?|\babs ?/)[ :.,/]{0,3}${ARXIV_ID}`,
);

/** The DOI in a text, lower-case and without resolver, escapes, stray spaces or trailing punctuation. */
export function findDoi(text: string): string | undefined {
  const plain = text
    .toLowerCase()
    .replace(/%([2-7][0-9a-f])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)).toLowerCase())
    .replace(/[‐-―−]/g, '-')
    .replace(/[\\\u200b\u00ad]/g, '')
    .replace(/10\. ?(\d{4,9}) ?\/ ?/, '10.$1/')
    .replace(/([./_-]) (?=\d)/g, '$1');
  let doi = DOI.exec(plain)?.[0].replace(/\.?(?:https?:|url:?http|\?[a-z_]+=).*/, '');
  if (!doi) return undefined;
  while (/[.,;:"'\]}>/]$/.test(doi) || (doi.endsWith(')') && doi.split(')').length > doi.split('(').length)) {
    doi = doi.slice(0, -1);
  }
  return DOI.test(doi) && !PLACEHOLDER_DOI.test(doi) ? doi : undefined;
}

/** The id in a text that says it is arXiv's: `arXiv:…`, `abs/…`, an address or an arXiv DOI. */
export function findArxiv(text: string): string | undefined {
  return withoutSubject(NAMED_ARXIV.exec(text.toLowerCase())?.[1]);
}

/** The id in a field known to hold one, where it may stand bare. */
export function readArxiv(text: string): string | undefined {
  return findArxiv(text) ?? withoutSubject(BARE_ARXIV.exec(text.toLowerCase())?.[1]);
}

export function arxivYear(id: string): number {
  const start = id.indexOf('/') + 1;
  const year = Number(id.slice(start, start + 2));
  return year + (year > 90 ? 1900 : 2000);
}

function withoutSubject(id: string | undefined): string | undefined {
  return id?.replace(/\.[a-z]{2}\//, '/');
}
