import { clip, tidy } from '../text.js';
import type { Element } from '../xml.js';

/** Notes, labels and other spellings of the same thing, which are no part of a title or a name. */
const ASIDES = new Set(['label', 'fn', 'contrib-group', 'institution-id', 'tex-math', 'annotation', 'annotation-xml']);
const ATTACHED = new Set(['sub', 'sup', 'sc']);
const NAMES = new Set(['name', 'string-name']);

/** Tidy, trimmed, and cut to a length. Elements that touch are parted, since JATS leaves that to a stylesheet. */
export function plainText(element: Element | undefined, length = Number.POSITIVE_INFINITY): string {
  return element ? clip(tidy(withoutSoftHyphens(joined(element))).trim(), length) : '';
}

export function withoutSoftHyphens(text: string): string {
  return text.replaceAll('\u00ad', '');
}

export function isNoteMark({ name, attributes }: Element): boolean {
  return name === 'xref' && /^(?:fn|table-fn|aff|author-notes|corresp)$/.test(attributes['ref-type'] ?? '');
}

function joined({ name, children }: Element): string {
  let text = name === 'break' ? ' ' : '';
  let previous: Element | undefined;
  for (const child of children) {
    if (typeof child === 'string') {
      text += child;
      if (child.trim()) previous = undefined;
    } else if (!ASIDES.has(child.name) && !isNoteMark(child)) {
      if (previous && !ATTACHED.has(previous.name) && !ATTACHED.has(child.name)) {
        text += NAMES.has(previous.name) && NAMES.has(child.name) ? ', ' : ' ';
      }
      text += joined(child);
      previous = child;
    }
  }
  return name === 'math' ? text.replace(/\s+/g, '') : text;
}
