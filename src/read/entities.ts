import { decodeHTMLStrict } from 'entities/decode';

/** ISO's Greek letters, such as `&agr;` and `&THgr;`, in Unicode's order. JATS has them, and HTML does not. */
const GREEK = 'a b g d e z ee th i k l m n x o p r sf s t u ph kh ps oh'.split(' ');

function characterNamed(name: string): string | undefined {
  if (!/^[a-z][a-z\d]{1,31}$/i.test(name)) return undefined;
  const greek = name.endsWith('gr') ? GREEK.indexOf(name.slice(0, -2).toLowerCase()) : -1;
  if (greek >= 0) return String.fromCharCode((name[0] < 'a' ? 0x391 : 0x3b1) + greek);
  const character = decodeHTMLStrict(`&${name};`);
  return character === `&${name};` ? undefined : character;
}

/** XML's own entities, and behind them the characters that publishers' DTDs name, for a parser that reads no DTD. */
export const ENTITIES: Record<string, string> = Object.setPrototypeOf(
  { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" },
  new Proxy({}, { get: (_, name: string) => characterNamed(name) }),
);
