import type { Description, Entry, Place, Section } from './paper.js';

/** Offsets into a text, the end excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A citation as the document marks it up. */
export interface Marker extends Span {
  /** The ids it points to; may be empty or dangling. */
  readonly targets: readonly string[];
  /** Whether a boundary, such as a table cell's, keeps it out of the previous marker's bracket. */
  readonly apart: boolean;
}

export interface MarkedText {
  readonly text: string;
  readonly markers: readonly Marker[];
}

/** A paragraph, a caption, a heading or a table row. */
export interface Block extends MarkedText {
  readonly section: number;
  readonly paragraph: number;
  readonly place: Place;
  /** Whether it is one sentence whatever its punctuation. */
  readonly whole: boolean;
}

export interface DraftEntry {
  readonly id?: string;
  /** As printed before it in the bibliography, such as `12`. */
  readonly label?: string;
  /** The `b` of `2019b`. */
  readonly yearSuffix?: string;
  readonly fields: Omit<Entry, 'ref'>;
}

/** What a format's reader finds, before sentences are split and markers linked. */
export interface Draft {
  readonly header: Description;
  /** The year the file was made, which no reference can be later than. */
  readonly convertedIn?: number;
  readonly entries: readonly DraftEntry[];
  readonly sections: readonly Section[];
  readonly blocks: readonly Block[];
}
