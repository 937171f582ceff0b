import type { Paper } from '../../src/read/paper.js';
import { parsePaper } from '../../src/read/parse-paper.js';
import { type FictionalWork, tei } from '../fixtures/tei.js';

export function parse(xml: string): Paper {
  return parsePaper(Buffer.from(xml));
}

export function works(count: number): FictionalWork[] {
  return Array.from({ length: count }, (_, index) => ({ title: `Work ${index}` }));
}

export function marker(printed: string, target?: number): string {
  return `<ref type="bibr"${target === undefined ? '' : ` target="#b${target}"`}>${printed}</ref>`;
}

export function withParagraph(content: string, entries = works(60)): Paper {
  return parse(tei({ body: `<div><p>${content}</p></div>`, entries }));
}

export function withBibliography(items: string, body = ''): Paper {
  return parse(tei({ body, entries: [] }).replace('<listBibl>', `<listBibl>${items}`));
}

/** The entries that the last sentence cites. */
export function lastCited({ mentions, sentences }: Paper): number[] {
  return mentions.filter(({ sentence }) => sentence === sentences.length - 1).map(({ entry }) => entry);
}
