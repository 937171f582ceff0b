import { splitName, spreadInitials } from '../description.js';
import { CAPS } from '../limits.js';
import type { Author } from '../paper.js';
import { childOf, type Element } from '../xml.js';
import { plainText } from './plain-text.js';
import { readPrintedAuthors } from './printed-authors.js';

/** The people named among an element's children. */
export function peopleIn(parent: Element): Author[] {
  const people: Author[] = [];
  for (const child of parent.children) {
    const person = typeof child === 'string' ? undefined : readPerson(child);
    if (person && people.push(person) === CAPS.authors) break;
  }
  return people;
}

/** An organisation that stands as author, with its whole name as the family name. */
export function groupIn(parent: Element): Author[] {
  const family = plainText(childOf(childOf(parent, 'collab-alternatives') ?? parent, 'collab'), CAPS.nameLength);
  return family ? [{ given: '', family }] : [];
}

function readPerson(name: Element): Author | undefined {
  if (name.name === 'name-alternatives') return peopleIn(name).at(0);
  if (name.name !== 'name' && name.name !== 'string-name') return undefined;
  const family = plainText(childOf(name, 'surname'), CAPS.nameLength);
  if (family) return { given: spreadInitials(plainText(childOf(name, 'given-names'), CAPS.nameLength)), family };
  const whole = plainText(name, CAPS.nameLength);
  const { authors, rest } = readPrintedAuthors(whole);
  return authors.length === 1 && !rest ? authors[0] : splitName(whole);
}
