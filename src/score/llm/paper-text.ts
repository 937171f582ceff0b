import type { Entry, Mention, Paper } from '../../read/paper.js';
import { estimateTokens } from './tokens.js';

const SENTENCE_LENGTH = 500;
const TITLE_LENGTH = 160;
const BIBLIOGRAPHY_SHARE = 0.35;

/** A paper with its entries in the order of the stages before the LLM, best first. */
export interface Ranked {
  readonly paper: Paper;
  readonly order: readonly number[];
}

/** An entry's name in prompts. The document's own ids may be long, or anything at all. */
function idOf(entry: number): string {
  return `b${entry}`;
}

/** Text that cannot pass for a chat template's control tokens, or for the tags around the paper. */
export function inert(text: string, length: number): string {
  return text
    .slice(0, length)
    .toWellFormed()
    .replaceAll('<', '‹')
    .replace(/\[(?=\/?[A-Z_]{4})/g, '(');
}

export function describeEntry({ title, authors: [author], year }: Entry, entry: number): string {
  const byline = [author?.family, year].filter(Boolean).join(', ');
  return `[${idOf(entry)}] ${inert(title ?? 'Untitled', TITLE_LENGTH)}${byline && ` (${inert(byline, 60)})`}`;
}

/**
 * The body with ids inlined, then the bibliography, in at most about `tokens`. `favoured` lists the entries, most
 * wanted first: when the paper doesn't fit, their lines and the sentences that cite them are the ones kept.
 */
export function paperText(paper: Paper, favoured: readonly number[], tokens: number): string {
  const { header, entries, sections, sentences, mentions } = paper;
  const cited = sentences.map((): Mention[] => []);
  for (const mention of mentions) cited[mention.sentence].push(mention);
  const title = `Title: ${inert(header.title ?? 'Untitled', TITLE_LENGTH)}`;

  let left = tokens - estimateTokens(title) - 12;
  const take = (order: readonly number[], textOf: (index: number) => string, leave: number): [number, string][] => {
    const taken: [number, string][] = [];
    for (const index of order) {
      const text = textOf(index);
      const cost = estimateTokens(text) + 1;
      if (left - cost < leave) break;
      left -= cost;
      taken.push([index, text]);
    }
    return taken.sort(([a], [b]) => a - b);
  };
  const bibliography = take(favoured, (entry) => describeEntry(entries[entry], entry), (1 - BIBLIOGRAPHY_SHARE) * left);

  const headed = new Set<number>();
  const headingOf = (section: number): string => `\n## ${inert(sections[section].heading, 60)}\n`;
  const body = take(
    byImportance(paper, favoured),
    (index) => {
      const { section, text } = sentences[index];
      if (!headed.has(section)) left -= estimateTokens(headingOf(section));
      headed.add(section);
      return inert(withIds(text, cited[index]), SENTENCE_LENGTH);
    },
    0,
  ).map(
    ([index, text]) => (headed.delete(sentences[index].section) ? headingOf(sentences[index].section) : ' ') + text,
  );
  return `<paper>\n${title}${body.join('')}\n## References\n${bibliography.map(([, line]) => line).join('\n')}\n</paper>`;
}

/** An entry's first citation comes before its tenth, a favoured entry's before another's, and plain text last. */
function byImportance({ sentences, mentions }: Paper, favoured: readonly number[]): number[] {
  const places = new Map(favoured.map((entry, place) => [entry, place + 1]));
  const seen = new Map<number, number>();
  const costs = sentences.map(({ place }, index) =>
    place === 'abstract' && index < 12 ? 2 + index : Number.MAX_VALUE,
  );
  for (const { entry, sentence, bracketSize } of mentions) {
    const count = (seen.get(entry) ?? 0) + 1;
    seen.set(entry, count);
    costs[sentence] = Math.min(
      costs[sentence],
      count * Math.sqrt(bracketSize) * (places.get(entry) ?? favoured.length + 1),
    );
  }
  return [...sentences.keys()].sort((a, b) => costs[a] - costs[b]);
}

function withIds(text: string, mentions: readonly Mention[]): string {
  let written = '';
  let next = 0;
  for (const { entry, start, end } of mentions) {
    written += `${text.slice(next, Math.max(next, start))}[${idOf(entry)}]`;
    next = Math.max(next, end);
  }
  return written + text.slice(next);
}
