import { SaxesParser } from 'saxes';
import { HeadwaterError, messageOf } from '../errors.js';
import { ENTITIES } from './entities.js';
import { enforce } from './limits.js';
import { clip, tidy } from './text.js';

export interface Element {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (Element | string)[];
}

/** The root element. `checkRoot` sees its name first, and may throw. No DTD is read, and no entity fetched. */
export function parseXml(xml: string, checkRoot: (name: string) => void): Element {
  const document: Element = { name: '', attributes: {}, children: [] };
  const open = [document];
  let current = document;
  let elements = 0;
  const addText = (text: string) => {
    const { children } = current;
    const last = children.length - 1;
    if (last >= 0 && typeof children[last] === 'string') children[last] += text;
    else children.push(text);
  };
  const parser = new SaxesParser();
  parser.ENTITIES = ENTITIES;
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: name.slice(name.indexOf(':') + 1), attributes, children: [] };
    if (elements === 0) checkRoot(element.name);
    enforce('elements', ++elements);
    enforce('depth', open.length);
    current.children.push(element);
    open.push(element);
    current = element;
  });
  parser.on('closetag', () => {
    open.pop();
    current = open[open.length - 1];
  });
  parser.on('text', addText);
  parser.on('cdata', addText);

  let complete = false;
  try {
    parser.write(xml);
    complete = true;
    parser.close();
  } catch (cause) {
    if (cause instanceof HeadwaterError) throw cause;
    const fault = clip(messageOf(cause), 200).replace(/^(\d+):(\d+): (.*?)\.?$/s, 'line $1, column $2: $3');
    const message = complete
      ? `The XML is cut short (${fault}). Copy or convert the paper again.`
      : `The XML is not well-formed (${fault}). Correct it, or convert the paper again.`;
    throw new HeadwaterError('MALFORMED', message, { cause });
  }
  return document.children.find((child) => typeof child !== 'string') as Element;
}

export function childrenOf(parent: Element | undefined, name: string): Element[] {
  const found: Element[] = [];
  if (parent)
    for (const child of parent.children) if (typeof child !== 'string' && child.name === name) found.push(child);
  return found;
}

export function childOf(parent: Element | undefined, name: string): Element | undefined {
  if (parent) for (const child of parent.children) if (typeof child !== 'string' && child.name === name) return child;
  return undefined;
}

/** The outermost elements of a name, at any depth. */
export function descendantsOf(parent: Element | undefined, name: string, found: Element[] = []): Element[] {
  for (const child of parent?.children ?? []) {
    if (typeof child === 'string') continue;
    if (child.name === name) found.push(child);
    else descendantsOf(child, name, found);
  }
  return found;
}

/** Tidy, trimmed, and cut to a length. */
export function textOf(element: Element | undefined, length = Number.POSITIVE_INFINITY): string {
  return element ? clip(tidy(rawText(element)).trim(), length) : '';
}

function rawText({ name, children }: Element): string {
  let text = name === 'lb' ? ' ' : '';
  for (const child of children) text += typeof child === 'string' ? child : rawText(child);
  return text;
}
