import type { Mention, Paper } from '../../read/paper.js';

/** Stands for the citation of the entry in question. Other citations are left out. */
const MARKER = '★';
/** In characters. What introduces a citation says more than what follows it. */
const BEFORE = 120;
const AFTER = 70;
const TITLE_LENGTH = 120;
const MAX_PASSAGES = 6;

/** For each entry, the words around its citations. Those that share a sentence with the fewest others come first. */
export function findPassages({ entries, sentences, mentions }: Paper, wanted: (entry: number) => boolean): string[][] {
  const bySentence = sentences.map((): Mention[] => []);
  const byEntry = entries.map((): Mention[] => []);
  for (const mention of mentions) {
    bySentence[mention.sentence].push(mention);
    if (byEntry[mention.entry].at(-1)?.sentence !== mention.sentence) byEntry[mention.entry].push(mention);
  }
  const crowding = ({ sentence }: Mention): number =>
    bySentence[sentence].length + (sentences[sentence].place === 'table' ? 100 : 0);
  return byEntry.map((own, entry) =>
    (wanted(entry) ? own : [])
      .sort((a, b) => crowding(a) - crowding(b))
      .slice(0, MAX_PASSAGES)
      .map((mention) => passage(sentences[mention.sentence].text, mention, bySentence[mention.sentence])),
  );
}

/**
 * The texts that the cross-encoder reads of an entry: its title, then its passages. It reads only the start of each,
 * so a second view has the passages in another order, and their scores are averaged.
 */
export function viewsOf(title: string | undefined, passages: readonly string[]): string[] {
  const half = Math.ceil(passages.length / 2);
  const orders = passages.length > 1 ? [passages, [...passages.slice(half), ...passages.slice(0, half)]] : [passages];
  return orders.map((order) => whole(`${title?.slice(0, TITLE_LENGTH) ?? ''} [SEP] ${order.join(' | ')}`));
}

function passage(text: string, { start, end }: Mention, all: readonly Mention[]): string {
  const plain = (from: number, to: number): string => {
    let kept = '';
    let next = from;
    for (const other of all) {
      if (other.end <= next || other.start >= to) continue;
      kept += text.slice(next, Math.max(next, other.start));
      next = other.end;
    }
    return (kept + text.slice(next, Math.max(next, to))).replaceAll(MARKER, '');
  };
  const before = plain(Math.max(0, start - BEFORE), start).replace(start > BEFORE ? /^\S*/ : '', '');
  const after = plain(end, end + AFTER).replace(end + AFTER < text.length ? /\S*$/ : '', '');
  return `${before} ${MARKER} ${after}`.replace(/\s+/g, ' ').trim();
}

function whole(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '');
}
