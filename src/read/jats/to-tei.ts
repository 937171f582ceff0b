import { CAPS } from '../limits.js';
import { type Content, element, heading, marker } from '../tei/build.js';
import { childOf, type Element } from '../xml.js';
import type { Bibliography } from './bibliography.js';
import { isNoteMark, plainText, withoutSoftHyphens } from './plain-text.js';

/** The JATS elements that each TEI one stands for. `formula` is left out of the text, and any other runs on in it. */
const COUNTERPARTS: Readonly<Record<string, string>> = {
  body: 'body floats-group floats-wrap',
  back: 'back',
  div: 'sec app ack notes boxed-text',
  p: 'p title caption list-item def-item disp-quote statement speech verse-line attrib',
  figure: 'fig fig-group table-wrap table-wrap-group supplementary-material media',
  table: 'table array',
  row: 'tr row',
  cell: 'td th entry',
  note: 'fn table-wrap-foot',
  lb: 'break term def',
  formula:
    'disp-formula chem-struct-wrap tex-math code preformat graphic inline-graphic label object-id alt-text long-desc ' +
    'permissions ref-list glossary sec-meta kwd-group bio element-citation related-object sub-article response',
};

const TEI_NAMES = new Map(
  Object.entries(COUNTERPARTS).flatMap(([tei, names]) => names.split(' ').map((name) => [name, tei] as const)),
);

/** Restates a part of an article in the elements that the TEI reader knows. */
export function toTei(source: Element, bibliography: Bibliography): Element {
  const name = TEI_NAMES.get(source.name) ?? 'hi';
  if (name === 'formula' || isNoteMark(source) || isOwnDoi(source)) return element('formula');
  if (source.name === 'math' || source.name === 'inline-formula') return element('hi', [plainText(source)]);
  const cited = source.name === 'xref' ? toMarker(source, bibliography) : undefined;
  if (cited) return cited;
  const title = name === 'div' || source.name === 'abstract' ? childOf(source, 'title') : undefined;
  const children = source.children.map((child): Content => {
    if (typeof child === 'string') return withoutSoftHyphens(child);
    const restated = toTei(child, bibliography);
    return child === title
      ? heading(plainText(childOf(source, 'label'), CAPS.nameLength), restated.children)
      : restated;
  });
  return element(name, children, source.name === 'app' ? { type: 'appendix' } : {});
}

/** Publishers also write `ref-type="ref"`, or none, so any link to an entry counts. An empty one prints its label. */
function toMarker(xref: Element, { byId }: Bibliography): Element | undefined {
  const ids = xref.attributes.rid?.trim().split(/\s+/, CAPS.numbersPerMarker) ?? [];
  const entries = ids.flatMap((id) => byId.get(id) ?? []).slice(0, CAPS.numbersPerMarker);
  if (entries.length === 0 && xref.attributes['ref-type'] !== 'bibr') return undefined;
  const labels = () => entries.flatMap(({ label }) => /\d+/.exec(label ?? '')?.[0] ?? []).join(', ');
  const targets = entries.flatMap(({ id }) => id ?? []);
  return marker((plainText(xref) || labels()).replace(/[▶►]/g, ''), targets);
}

/** eLife ends each abstract and caption with such a paragraph. */
function isOwnDoi(source: Element): boolean {
  return (
    source.name === 'p' && childOf(source, 'bold')?.children[0] === 'DOI:' && /^DOI: ?\S+$/.test(plainText(source))
  );
}
