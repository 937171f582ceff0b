import type { Span } from '../draft.js';

/** One `Kipf and Welling, 2017b`. */
export interface NamedCitation {
  /** The last word of each family name, in printed order. */
  readonly names: readonly string[];
  /** How many of the first names may be ordinary words, as in `However, Kipf and Welling`. */
  readonly doubtful: number;
  readonly etAl: boolean;
  readonly year: number;
  readonly suffix?: string;
}

const YEARS = /(?<![\d.\-–])((?:1[5-9]|20)\d\d)([a-z](?:, ?[a-z])*)?(?![\p{L}\d\-–])/gu;
const TOKEN = /\p{L}[\p{L}\p{M}'’-]*|\d+[a-z]?|[&,;]/gu;
const BEFORE_YEAR = /^(?:[,;]|\d{4}[a-z]?|[a-z])$/;
const NAME = /^(?:[dl]['’])?[\p{Lu}\p{Lo}]/u;
const PARTICLE = /^(?:van|von|der?|den|d[aiu]|del|l[ae]|dos|te[nr])$/i;
const LOOK_BACK = 100;
const MOST_YEARS = 12;

/** The authors and years in a marker. Names may stand before it, as in `Kipf <ref>(2017)</ref>`. */
export function readNames(text: string, { start, end }: Span): NamedCitation[] {
  return [...text.slice(start, end).matchAll(YEARS)].slice(0, MOST_YEARS).flatMap((match) => {
    const at = start + match.index;
    const authors = namesBefore(text.slice(Math.max(0, at - LOOK_BACK), at));
    if (authors.names.length === 0) return [];
    const suffixes = match[2]?.split(/, ?/, MOST_YEARS) ?? [undefined];
    return suffixes.map((suffix) => ({ ...authors, year: Number(match[1]), suffix }));
  });
}

function namesBefore(text: string): Pick<NamedCitation, 'names' | 'doubtful' | 'etAl'> {
  const tokens: string[] = text.replace(/['’]s\b/g, '').match(TOKEN) ?? [];
  const top = () => tokens.at(-1) ?? '';
  const take = (pattern: RegExp) => (pattern.test(top()) ? tokens.pop() : undefined);
  const takeName = () => {
    const name = take(NAME);
    while (take(PARTICLE));
    return name;
  };

  while (take(BEFORE_YEAR));
  const etAl = !!take(/^(?:al|etal)$/);
  if (etAl) take(/^et$/) && take(/^,$/);
  const last = takeName();
  if (!last) return { names: [], doubtful: 0, etAl };
  const names = [last];
  let doubtful = 0;
  if (!etAl && take(/^(?:and|&)$/)) {
    take(/^,$/);
    for (let name = takeName(); name; name = take(/^,$/) && takeName()) names.unshift(name);
    doubtful = Math.max(0, names.length - 2);
  }
  return { names, doubtful, etAl };
}
