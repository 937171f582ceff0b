export interface Author {
  /** Given names or initials; may be empty. */
  readonly given: string;
  readonly family: string;
  readonly institutions?: readonly string[];
}

/** What a header says of its paper, or an entry of the work it cites. Unknown fields are left out. */
export interface Description {
  readonly title?: string;
  readonly authors: readonly Author[];
  readonly year?: number;
  readonly venue?: string;
  /** Lower-case, without a resolver prefix: `10.1000/abc`. */
  readonly doi?: string;
  /** Without prefix or version: `1706.03762` or `hep-ph/9901001`. */
  readonly arxiv?: string;
}

/** One item of a bibliography. */
export interface Entry extends Description {
  /** Its id in the document, unique within the paper. */
  readonly ref: string;
  /** Whether it has an article's or a chapter's title, even an empty one. The KDD Cup ranked only these entries. */
  readonly analytic: boolean;
  /** The citation as printed, where the document has it. */
  readonly raw?: string;
}

export type Place = 'abstract' | 'body' | 'caption' | 'table' | 'footnote' | 'appendix';

export interface Section {
  /** May be empty. */
  readonly heading: string;
  /** As printed, such as `3.2`. */
  readonly number?: string;
}

export interface Sentence {
  /** With its markers as printed, and white space collapsed. */
  readonly text: string;
  /** An index into `Paper.sections`. */
  readonly section: number;
  /** Sentences of one paragraph share a number. */
  readonly paragraph: number;
  readonly place: Place;
}

/** One citation of one entry in the text. */
export interface Mention {
  /** An index into `Paper.entries`. */
  readonly entry: number;
  /** An index into `Paper.sentences`. */
  readonly sentence: number;
  /** Where its bracket, a run of adjacent markers such as `[3], [5]-[7]`, lies in the sentence's text. */
  readonly start: number;
  readonly end: number;
  /** How many entries that bracket cites, this one included. Co-cited works share `sentence` and `start`. */
  readonly bracketSize: number;
}

/** A paper's content, whatever format it came in. */
export interface Paper {
  readonly header: Description;
  /** Whether `header.year` was inferred rather than stated. */
  readonly yearEstimated: boolean;
  readonly entries: readonly Entry[];
  readonly sections: readonly Section[];
  /** The whole text in document order, the abstract first. */
  readonly sentences: readonly Sentence[];
  /** In document order. */
  readonly mentions: readonly Mention[];
  /** Markers that fit no entry, or more than one. */
  readonly unlinkedMarkers: number;
}
