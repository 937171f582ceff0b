import { known } from '../description.js';
import { findDoi, readArxiv } from '../identifiers.js';
import { CAPS } from '../limits.js';
import type { Author, Description } from '../paper.js';
import { clip } from '../text.js';
import { childOf, childrenOf, descendantsOf, type Element } from '../xml.js';
import { findYear } from '../years.js';
import { affiliationsIn } from './affiliations.js';
import { groupIn, peopleIn } from './names.js';
import { plainText } from './plain-text.js';

export function readFront(front: Element | undefined): Description {
  const meta = childOf(front, 'article-meta');
  const journal = childOf(front, 'journal-meta');
  const [venue] = ['journal-title', 'abbrev-journal-title'].flatMap((name) => descendantsOf(journal, name));
  const ids = childrenOf(meta, 'article-id').filter(({ attributes }) => attributes['specific-use'] !== 'version');
  const id = (type: string) => {
    const found = ids.find(({ attributes }) => attributes['pub-id-type'] === type);
    return plainText(found, CAPS.rawLength);
  };
  return known({
    title: titleOf(childOf(meta, 'title-group')),
    authors: meta ? authorsOf(meta) : [],
    year: yearOf(meta),
    venue: plainText(venue, CAPS.titleLength) || undefined,
    doi: findDoi(id('doi')),
    arxiv: readArxiv(id('arxiv')),
  });
}

/** The abstract proper, where there are also digests and teasers. */
export function abstractOf(front: Element | undefined): Element | undefined {
  const abstracts = childrenOf(childOf(front, 'article-meta'), 'abstract');
  return abstracts.find(({ attributes }) => !attributes['abstract-type']) ?? abstracts.at(0);
}

function titleOf(group: Element | undefined): string | undefined {
  const [title, subtitle] = ['article-title', 'subtitle'].map((name) => plainText(childOf(group, name)));
  const joint = /[.:?!]$/.test(title) ? ' ' : ': ';
  return clip([title, subtitle].filter(Boolean).join(joint), CAPS.titleLength) || undefined;
}

/** The first that it appeared in, online or in print. */
function yearOf(meta: Element | undefined): number | undefined {
  return childrenOf(meta, 'pub-date')
    .filter(
      ({ attributes }) => !/submit|receiv|creat|accept/.test(`${attributes['pub-type']} ${attributes['date-type']}`),
    )
    .flatMap(
      (date) => findYear(plainText(childOf(date, 'year'))) ?? findYear(date.attributes['iso-8601-date'] ?? '') ?? [],
    )
    .sort((a, b) => a - b)
    .at(0);
}

function authorsOf(meta: Element): Author[] {
  const institutionsOf = affiliationsIn(meta);
  const authors: Author[] = [];
  for (const group of childrenOf(meta, 'contrib-group')) {
    const usualRole = /editor|review|section|collab/.test(group.attributes['content-type'] ?? '') ? 'other' : 'author';
    for (const contrib of childrenOf(group, 'contrib')) {
      if ((contrib.attributes['contrib-type']?.toLowerCase() ?? usualRole) !== 'author') continue;
      const [name] = [...peopleIn(contrib), ...groupIn(contrib)];
      if (!name) continue;
      const institutions = institutionsOf(contrib, group);
      if (authors.push(institutions.length > 0 ? { ...name, institutions } : name) === CAPS.authors) return authors;
    }
  }
  return authors;
}
