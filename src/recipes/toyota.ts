import type { LinkState } from '../link/link-state.js';
import { sum } from '../numbers.js';
import type { Paper } from '../read/paper.js';
import type { Context } from '../score/text/contexts.js';
import type { Recipe } from './recipe.js';

const SECTIONS = ['conclusion', 'intro', 'material', 'method', 'result', 'discussion', 'abstract'];
const PHRASES = ['important', 'motiva', 'most', 'impact', 'based'];
const VENUES = ['ieee', 'acm', 'cvpr', 'nips', 'econometrica', 'kdd'];

/** Characters either side of a marker. */
const WINDOW = 50;
const CONTEXTS_KEPT = 4;
const CITERS_AVERAGED = 6;

/** Table 2 of Toyota's paper without its embeddings, then the texts and node2vec vectors that those are made from. */
export const toyota: Recipe = ({ graph, change, labelled, measure }) => {
  if (!labelled) return undefined;
  const { paper, candidates } = measure();
  const { header } = paper;
  const own = change.paper.node;
  const appearances = [...new Set(paper.mentions.map(({ entry }) => entry))];
  const orderOf = new Map(appearances.map((entry, position) => [entry, position + 1]));

  const entries = candidates.map(({ entry, index, contexts }) => {
    const { node } = change.citations[index];
    const order = orderOf.get(index);
    const windows = contexts.map(windowOf);
    const headings = contexts.map((context) => headingOf(paper, context));
    const table = {
      paperCitations: graph.graph.citers.size(own),
      citations: graph.graph.citers.size(node) - Number(node !== own),
      authorCitations: graph.authorCitations.of(entry),
      mentions: contexts.length,
      order: order ?? null,
      orderRatio: order ? order / appearances.length : null,
      yearDifference: header.year && entry.year ? header.year - entry.year : null,
      ...flags('section', SECTIONS, headings),
      ...flags('phrase', PHRASES, windows),
      ...flags('paperVenue', VENUES, [header.venue ?? '']),
      ...flags('venue', VENUES, [entry.venue ?? '']),
    };
    return {
      table,
      title: entry.title ?? '',
      contexts: [...new Set(windows)].slice(0, CONTEXTS_KEPT),
      // A work stands where its citers do. Its own vector would tell whether its text is in the corpus.
      vector: directionOf(graph, [...graph.graph.citers.of(node)].slice(-CITERS_AVERAGED)),
    };
  });
  const abstract = paper.sentences.filter(({ place }) => place === 'abstract').map(({ text }) => text);
  return { title: header.title ?? '', abstract: abstract.join(' '), vector: directionOf(graph, [own]), entries };
};

function windowOf({ before, after }: Context): string {
  return `${before.slice(-WINDOW).trim()} ${after.slice(0, WINDOW).trim()}`.trim().toWellFormed();
}

function headingOf({ sections }: Paper, { place, section }: Context): string {
  return place === 'abstract' ? place : sections[section].heading;
}

function flags(group: string, words: readonly string[], texts: readonly string[]): Record<string, number> {
  const text = texts.join('\n').toLowerCase();
  return Object.fromEntries(words.map((word) => [`${group}.${word}`, Number(text.includes(word))]));
}

/** The unit vector along the sum of these nodes' vectors, or null when none has one. */
function directionOf({ vectors }: LinkState, nodes: readonly number[]): number[] | null {
  const known = nodes.map((node) => vectors.vector(node)).filter((vector) => vector !== undefined);
  const total = Array.from(known[0] ?? [], (_, axis) => sum(known, (vector) => vector[axis]));
  const length = Math.hypot(...total);
  return length > 0 ? total.map((value) => Math.round((value / length) * 1e3) / 1e3) : null;
}
