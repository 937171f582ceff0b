import type { Description } from '../read/paper.js';

/** How an entry or a paper found its work: `new` when it made one, `none` when it has nothing to be matched by. */
export const MATCHES = ['doi', 'arxiv', 'title', 'fuzzy', 'new', 'none'] as const;
export type Match = (typeof MATCHES)[number];

/** A node of the graph. `node` counts from 0 in order of creation; `id` is the public name. */
export interface Work extends Description {
  readonly node: number;
  readonly id: string;
  readonly yearEstimated?: boolean;
}

/** One entry of a paper, resolved. Two entries may share a work, and an entry may be the paper itself. */
export interface Citation {
  readonly ref: string;
  readonly node: number;
  readonly id: string;
  readonly title?: string;
  readonly year?: number;
  readonly match: Match;
  readonly mentions: number;
  /** The entry's weighted mentions, as a fraction of the paper's heaviest entry's. */
  readonly emphasis: number;
}

/** What the graph said of each entry just before the paper joined it: a column a feature, null where unknown. */
export type GraphFeatures = Readonly<Record<string, readonly (number | null)[]>>;

/** One step of the graph's history: a paper's text arrives, or replaces an earlier version. */
export interface Change {
  readonly kind?: undefined;
  /** Counts from 1, without gaps. */
  readonly number: number;
  readonly digest: string;
  readonly origin: string;
  readonly paper: { readonly node: number; readonly id: string; readonly match: Match };
  /** Whether the paper was traced before, and so has edges to drop. */
  readonly replaces: boolean;
  /** Works not seen before, the paper's own included. */
  readonly created: readonly Work[];
  /** Known works in their new, whole form. Authors and venue are only ever added to a work that had none. */
  readonly updated: readonly Work[];
  /** One for each entry, in the bibliography's order. */
  readonly citations: readonly Citation[];
  readonly features: GraphFeatures;
  /** New PageRank values, for every created work and for each other that has moved enough to be worth a write. */
  readonly pageranks: readonly (readonly [node: number, id: string, value: number])[];
}

export type NodeAndId = readonly [node: number, id: string];

/** One record of a catalogue, resolved. */
export interface Listing {
  readonly key: string;
  /** A hash of the record's content. */
  readonly fingerprint: number;
  /** In its new, whole form. */
  readonly work: Work;
  readonly created: boolean;
  /** How far the record's citation count exceeds the highest that the work had been listed with. */
  readonly gained: number;
  /** Only the first that a work comes with. */
  readonly abstract?: string;
  /** The keys that it cites and that have not been imported yet. */
  readonly awaited: readonly string[];
}

/** A step of the history in which some records of a catalogue arrive. */
export interface Import {
  readonly kind: 'import';
  readonly number: number;
  readonly listings: readonly Listing[];
  /** The references that have both ends now. A traced paper's are left out, since its text tells them. */
  readonly edges: readonly (readonly [paper: NodeAndId, works: readonly NodeAndId[]])[];
}

/** A step of the history in which a traced paper is taken out. */
export interface Removal {
  readonly kind: 'removal';
  readonly number: number;
  readonly paper: NodeAndId;
  /** The changes that brought its texts. The log forgets those texts, and their digests. */
  readonly versions: readonly number[];
  /** The works that leave the graph, the paper's own among them unless it is cited or imported. */
  readonly dropped: readonly NodeAndId[];
  readonly pageranks: Change['pageranks'];
}

export type AnyChange = Change | Import | Removal;

/** A change as stored, with the packed text of its paper. That is empty if it has none, or has been removed. */
export interface LoggedChange<Kind extends AnyChange = AnyChange> {
  readonly change: Kind;
  readonly document: Uint8Array;
}

/** The writer's memory after change `number`. It only saves replaying the log, so it may be dropped at any time. */
export interface Checkpoint {
  readonly format: number;
  readonly number: number;
  readonly columns: Readonly<Record<string, Uint8Array>>;
}

/** What `link` needs of a store. */
export interface ChangeLog {
  /** The newest change's number, or 0. */
  lastChange(): Promise<number>;
  /**
   * Logs consecutive changes and applies them to the graph, all or none. Throws `STALE_WRITER` unless the first one
   * follows the store's last. Repeating a call that succeeded does nothing, so a lost reply can be retried.
   */
  append(changes: readonly LoggedChange[]): Promise<void>;
  /** In order, read a page at a time. */
  changesAfter(number: number): AsyncIterable<LoggedChange>;
  /** For each of these digests that the log holds, the newest change with it. */
  findChanges(digests: readonly string[]): Promise<Map<string, Change>>;
  loadCheckpoint(): Promise<Checkpoint | undefined>;
  /** Replaces the checkpoint. One that was cut short is never loaded. */
  saveCheckpoint(checkpoint: Checkpoint): Promise<void>;
}

/** What `link` hands to `score`. */
export interface LinkedPaper {
  readonly key: string;
  readonly id: string;
  /** The number of the change that linked this version of the paper. */
  readonly change: number;
  readonly citations: readonly Citation[];
  readonly features: GraphFeatures;
  /** The packed `Paper`. */
  readonly document: Uint8Array;
}
