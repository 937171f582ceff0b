import { createHash } from 'node:crypto';
import { pack } from '../packing.js';
import type { Description, Entry, Paper } from './paper.js';

/** A document on its way in. */
export interface Input {
  /** The caller's name for it, echoed as `paper.key`. */
  readonly key: string;
  readonly bytes: Uint8Array;
  /**
   * Where it came from, such as a file's path. An earlier version of a paper replaces the current one only when
   * both came from one origin, so a folder that holds two versions can be traced again without changing the graph.
   */
  readonly origin?: string;
}

export interface CountedEntry extends Entry {
  readonly mentions: number;
  /** Mentions, each divided by the size of its bracket. */
  readonly weight: number;
}

/** What `read` hands to `link`: the bibliography in the open, and the full text packed for `score`. */
export interface ReadPaper {
  readonly key: string;
  readonly origin: string;
  /** A hash of the content, so the same for a file saved in another encoding. */
  readonly digest: string;
  readonly header: Description;
  readonly yearEstimated: boolean;
  readonly entries: readonly CountedEntry[];
  /** For each sentence that cites several entries, their indexes. */
  readonly citedTogether: readonly (readonly number[])[];
  /** The packed `Paper`. */
  readonly document: Uint8Array;
}

export function toReadPaper({ key, origin = '' }: Omit<Input, 'bytes'>, paper: Paper): ReadPaper {
  const entries = paper.entries.map((entry) => ({ ...entry, mentions: 0, weight: 0 }));
  const bySentence = new Map<number, Set<number>>();
  for (const { entry, sentence, bracketSize } of paper.mentions) {
    entries[entry].mentions += 1;
    entries[entry].weight += 1 / bracketSize;
    bySentence.set(sentence, (bySentence.get(sentence) ?? new Set<number>()).add(entry));
  }
  const json = Buffer.from(JSON.stringify(paper));
  return {
    key,
    origin: digestOf(origin),
    digest: digestOf(json),
    header: paper.header,
    yearEstimated: paper.yearEstimated,
    entries,
    citedTogether: [...bySentence.values()].filter((group) => group.size > 1).map((group) => [...group]),
    document: pack(json),
  };
}

function digestOf(text: string | Uint8Array): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
