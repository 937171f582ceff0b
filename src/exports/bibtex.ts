import { normalise } from '../link/resolve/names.js';
import type { Description, Entry } from '../read/paper.js';

/** BibTeX counts braces even after a backslash, so those are spelt out. */
const SPELT: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '{': '\\textbraceleft{}',
  '}': '\\textbraceright{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
};

const PROCEEDINGS = /proc(eedings|\.)|conference|workshop|symposium|advances in/i;

function tex(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[\\{}~^&%$#_]/g, (sign) => SPELT[sign] ?? `\\${sign}`);
}

function keyOf({ authors, year, title = '' }: Description): string {
  const word = normalise(title).match(/[a-z\d]{4,20}/)?.[0] ?? '';
  return `${normalise(authors[0]?.family ?? '').replace(/[^a-z]/g, '')}${year ?? ''}${word}` || 'work';
}

/** An item for each entry, as its paper prints it. */
export function toBibtex(entries: readonly Entry[]): string {
  const uses = new Map<string, number>();
  const items = entries.map((entry) => {
    const { title, authors, year, venue, doi, arxiv, raw } = entry;
    const key = keyOf(entry);
    const use = (uses.get(key) ?? 0) + 1;
    uses.set(key, use);
    const whole = (name: string): string => (/,|\band\b/i.test(name) ? `{${tex(name)}}` : tex(name));
    const [type, container] =
      venue && PROCEEDINGS.test(venue) ? ['inproceedings', 'booktitle'] : ['article', 'journal'];
    const fields = {
      // The inner braces keep its capitals.
      title: title && `{${tex(title)}}`,
      author: authors
        .map(({ given, family }) => (given ? `${whole(family)}, ${whole(given)}` : `{${tex(family)}}`))
        .join(' and '),
      [container]: venue && tex(venue),
      year,
      doi: doi?.replace(/[\\{}^]/g, encodeURIComponent),
      eprint: arxiv,
      archiveprefix: arxiv && 'arXiv',
      note: !title && raw && tex(raw),
    };
    const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}},\n` : []));
    return `@${venue ? type : 'misc'}{${key}${use > 1 ? `-${use}` : ''},\n${lines.join('')}}\n`;
  });
  return items.join('\n');
}
