import { HeadwaterError } from '../../errors.js';
import type { Draft } from '../draft.js';
import { unsupported } from '../formats.js';
import { element } from '../tei/build.js';
import { readText } from '../tei/running-text.js';
import { childOf, childrenOf, descendantsOf, type Element, textOf } from '../xml.js';
import { readBibliography } from './bibliography.js';
import { abstractOf, readFront } from './front.js';
import { toTei } from './to-tei.js';
import { widenMarkers } from './widen-markers.js';

/** Not `sub-article` or `response`: a review's text and references are not the paper's. */
const PARTS = ['body', 'floats-group', 'floats-wrap', 'back'];

/** `root` is an article, or what PubMed Central's services wrap one in. */
export function readJats(root: Element): Draft {
  const article = root.name === 'article' ? root : onlyArticleIn(root);
  const front = childOf(article, 'front');
  const parts = PARTS.flatMap((name) => childrenOf(article, name));
  if (!front && parts.length === 0)
    throw unsupported('an <article> with no <front>, <body> or <back>, so not a JATS paper');
  const bibliography = readBibliography(parts);
  const abstract = abstractOf(front);
  const text = parts.map((part) => toTei(part, bibliography));
  const { sections, blocks } = readText(abstract && toTei(abstract, bibliography), element('text', text));
  return { header: readFront(front), entries: bibliography.entries, sections, blocks: blocks.map(widenMarkers) };
}

function onlyArticleIn(wrapper: Element): Element {
  const articles = descendantsOf(wrapper, 'article');
  if (articles.length === 1) return articles[0];
  if (articles.length > 1) {
    throw unsupported(
      `a set of ${articles.length} articles`,
      'Fetch them one at a time, or split it into one file a paper.',
    );
  }
  const error = textOf(descendantsOf(wrapper, 'error').at(0), 200);
  const said = error && ` It says: "${error}"`;
  throw new HeadwaterError('EMPTY', `The <${wrapper.name}> holds no article. Fetch the paper again.${said}`);
}
