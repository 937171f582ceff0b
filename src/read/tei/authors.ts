import { splitName } from '../description.js';
import { CAPS } from '../limits.js';
import type { Author } from '../paper.js';
import { clip } from '../text.js';
import { childOf, childrenOf, type Element, textOf } from '../xml.js';

/** The people among an element's `author` children. GROBID also puts affiliations without a person there. */
export function readAuthors(parent: Element | undefined): Author[] {
  const authors: Author[] = [];
  for (const element of childrenOf(parent, 'author')) {
    const name = readName(childOf(element, 'persName') ?? element);
    if (!name) continue;
    const institutions = readInstitutions(element);
    if (authors.push(institutions.length > 0 ? { ...name, institutions } : name) === CAPS.authors) break;
  }
  return authors;
}

function readName(name: Element): Author | undefined {
  let given = '';
  for (const forename of childrenOf(name, 'forename')) given += given ? ` ${textOf(forename)}` : textOf(forename);
  given = clip(given.trim(), CAPS.nameLength);
  const family = textOf(childOf(name, 'surname'), CAPS.nameLength);
  // Some releases of GROBID escape a name's apostrophe twice.
  if (family) return { given: given.replaceAll('&apos;', "'"), family: family.replaceAll('&apos;', "'") };
  const plain = name.children.every((child) => typeof child === 'string');
  return splitName(plain ? textOf(name, CAPS.nameLength) : given);
}

/** A department or a laboratory stands in only where its affiliation names no institution. */
function readInstitutions(author: Element): string[] {
  const affiliations = childrenOf(author, 'affiliation');
  if (affiliations.length === 0) return [];
  const names = affiliations.flatMap((affiliation) => {
    const organisations = childrenOf(affiliation, 'orgName');
    const institutions = organisations.filter(({ attributes }) => attributes.type === 'institution');
    return (institutions.length > 0 ? institutions : organisations.slice(-1)).map((organisation) =>
      textOf(organisation, CAPS.nameLength),
    );
  });
  return [...new Set(names)].filter(Boolean).slice(0, CAPS.institutions);
}
