import type { Description } from '../../read/paper.js';
import type { Listing } from '../change.js';
import type { Column, Memory } from '../graph/memory.js';
import { leadingAuthors, NameCitations, venueSeries } from '../name-citations.js';
import { RecordKeys } from './record-keys.js';
import { WaitingCiters } from './waiting-citers.js';

const LISTED = 1;
const HAS_ABSTRACT = 2;

/** What the writer remembers of imported records. Their abstracts and their edges are in the store alone. */
export class Listings {
  private readonly keys: RecordKeys;
  private readonly waiting: WaitingCiters;
  /** By key: one more than its work's node, or 0 while it is only cited. */
  private readonly nodes: Column<Uint32Array>;
  /** By key: the first content that it came with. Each later one gets a key of its own. */
  private readonly fingerprints: Column<Uint32Array>;
  private readonly flags: Column<Uint8Array>;
  private readonly counts: Column<Uint32Array>;
  private readonly authors: NameCitations;
  private readonly venues: NameCitations;

  constructor(memory: Memory) {
    this.keys = new RecordKeys(memory);
    this.waiting = new WaitingCiters(memory);
    this.nodes = memory.column('catalogue.nodes', Uint32Array);
    this.fingerprints = memory.column('catalogue.fingerprints', Uint32Array);
    this.flags = memory.column('catalogue.flags', Uint8Array);
    this.counts = memory.column('catalogue.counts', Uint32Array);
    this.authors = new NameCitations(memory, 'catalogue.authors', leadingAuthors);
    this.venues = new NameCitations(memory, 'catalogue.venues', venueSeries);
  }

  nodeOf(key: string): number | undefined {
    const slot = this.keys.find(key);
    return slot !== undefined && this.nodes.cells[slot] > 0 ? this.nodes.cells[slot] - 1 : undefined;
  }

  /** Whether a record has been imported with this very content. */
  has(key: string, fingerprint: number): boolean {
    const slot = this.keys.find(key);
    if (slot === undefined || !this.nodes.cells[slot]) return false;
    return this.fingerprints.cells[slot] === fingerprint || this.keys.find(`${key}\n${fingerprint}`) !== undefined;
  }

  lists(node: number): boolean {
    return node < this.flags.length && this.flags.cells[node] !== 0;
  }

  hasAbstract(node: number): boolean {
    return node < this.flags.length && (this.flags.cells[node] & HAS_ABSTRACT) !== 0;
  }

  citations(node: number): number {
    return node < this.counts.length ? this.counts.cells[node] : 0;
  }

  authorCitations(entry: Description): number {
    return this.counts.length > 0 ? this.authors.of(entry) : 0;
  }

  venueCitations(entry: Description): number {
    return this.counts.length > 0 ? this.venues.of(entry) : 0;
  }

  /** Returns the works that cited this record before it came. */
  add({ key, fingerprint, work, gained, abstract, awaited }: Listing): number[] {
    const { node } = work;
    const slot = this.keys.findOrAdd(key);
    this.nodes.grow(slot + 1);
    this.fingerprints.grow(slot + 1);
    if (this.nodes.cells[slot] === 0) this.fingerprints.cells[slot] = fingerprint;
    else this.keys.findOrAdd(`${key}\n${fingerprint}`);
    this.nodes.cells[slot] = node + 1;

    this.flags.grow(node + 1);
    this.counts.grow(node + 1);
    this.flags.cells[node] |= abstract === undefined ? LISTED : LISTED | HAS_ABSTRACT;
    this.counts.cells[node] += gained;
    if (gained > 0) for (const names of [this.authors, this.venues]) names.add(work, gained);
    for (const reference of awaited) this.waiting.add(this.keys.findOrAdd(reference), node);
    return this.waiting.release(slot);
  }
}
