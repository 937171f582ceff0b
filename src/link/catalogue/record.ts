import type { Description } from '../../read/paper.js';

/** What a catalogue says of one work, whatever format it came in. */
export interface CatalogueRecord extends Description {
  /** The catalogue's own id for it. */
  readonly key: string;
  readonly abstract?: string;
  readonly citations: number;
  /** The keys of the works that it cites. */
  readonly references: readonly string[];
}
