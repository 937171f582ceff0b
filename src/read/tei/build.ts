import type { Element } from '../xml.js';

// Other formats restate their text in these TEI elements, so that one reader decides places, sections and spacing.

export type Content = Element | string;

const NUMBERED = /^(\d{1,2}(?:\.\d{1,2}){0,5})\.? (?=\p{Lu})/u;

export function element(name: string, children: Content[] = [], attributes: Element['attributes'] = {}): Element {
  return { name, attributes, children };
}

export function marker(printed: string, targets: readonly string[]): Element {
  return element('ref', [printed], { type: 'bibr', target: targets.map((id) => `#${id}`).join(' ') });
}

/** As in GROBID's headings, a decimal number stands apart, and any other label stays in the text. */
export function heading(label: string, title: readonly Content[]): Element {
  const [first, ...rest] = title;
  if (/^\d/.test(label)) return element('head', [...title], { n: label });
  if (label || typeof first !== 'string') return element('head', [`${label} `, ...title]);
  const text = first.trimStart();
  const number = NUMBERED.exec(text);
  return element('head', [text.slice(number?.[0].length), ...rest], { n: number?.[1] });
}
