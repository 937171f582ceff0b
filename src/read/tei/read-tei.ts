import type { Draft } from '../draft.js';
import { enforce } from '../limits.js';
import { childOf, descendantsOf, type Element } from '../xml.js';
import { findYear } from '../years.js';
import { readEntry, readHeader } from './descriptions.js';
import { readText } from './running-text.js';

export function readTei(root: Element): Draft {
  const header = childOf(root, 'teiHeader');
  const text = childOf(root, 'text');
  const items = descendantsOf(text, 'listBibl').flatMap(itemsOf);
  enforce('entries', items.length);
  const [application] = descendantsOf(childOf(header, 'encodingDesc'), 'application');
  return {
    header: readHeader(childOf(header, 'fileDesc')),
    convertedIn: findYear(application?.attributes.when ?? ''),
    entries: items.map(readEntry),
    ...readText(childOf(childOf(header, 'profileDesc'), 'abstract'), text),
  };
}

function itemsOf(list: Element): Element[] {
  return list.children.flatMap((child) => {
    if (typeof child === 'string') return [];
    return child.name === 'biblStruct' || child.name === 'bibl' ? child : itemsOf(child);
  });
}
