import { hash32 } from '../hash.js';
import { Listings } from './catalogue/listings.js';
import type { AnyChange, Change, Checkpoint, Listing, Removal } from './change.js';
import { CitationGraph } from './graph/citation-graph.js';
import { type Column, Memory } from './graph/memory.js';
import { Node2Vec } from './graph/node2vec.js';
import { PageRank } from './graph/pagerank.js';
import { leadingAuthors, NameCitations, venueSeries } from './name-citations.js';
import { WorkIndex } from './resolve/work-index.js';

/** Raise it when a column or its meaning changes. A checkpoint in another format is ignored, and the log replayed. */
const CHECKPOINT_FORMAT = 4;

/** Everything the writer knows: a function of the log's changes and nothing else. */
export class LinkState {
  /** The last change applied. */
  number: number;
  readonly works: WorkIndex;
  readonly graph: CitationGraph;
  readonly pagerank: PageRank;
  readonly vectors: Node2Vec;
  readonly authorCitations: NameCitations;
  readonly venueCitations: NameCitations;
  readonly listings: Listings;
  private readonly memory: Memory;
  private readonly versions: Column<Uint32Array>;
  private readonly origins: Column<Uint32Array>;
  /** By change: the one whose text it replaced, or 0. */
  private readonly replaced: Column<Uint32Array>;

  /** Takes over the checkpoint's bytes. */
  constructor(checkpoint?: Checkpoint) {
    const usable = checkpoint?.format === CHECKPOINT_FORMAT ? checkpoint : undefined;
    this.number = usable?.number ?? 0;
    this.memory = new Memory(usable?.columns);
    this.works = new WorkIndex(this.memory);
    this.graph = new CitationGraph(this.memory);
    this.pagerank = new PageRank(this.memory, this.graph);
    this.vectors = new Node2Vec(this.memory, this.graph);
    this.authorCitations = new NameCitations(this.memory, 'authors', leadingAuthors);
    this.venueCitations = new NameCitations(this.memory, 'venues', venueSeries);
    this.listings = new Listings(this.memory);
    this.replaced = this.memory.column('replaced', Uint32Array);
    this.versions = this.memory.column('versions', Uint32Array);
    this.origins = this.memory.column('origins', Uint32Array);
  }

  /** The change that brought a paper's current text, or 0 for a work that is only cited. */
  versionOf(node: number): number {
    return node < this.versions.length ? this.versions.cells[node] : 0;
  }

  /** The changes that brought each of a paper's texts, newest first. */
  versionsOf(node: number): number[] {
    const versions: number[] = [];
    for (let number = this.versionOf(node); number !== 0; number = this.replaced.cells[number]) versions.push(number);
    return versions;
  }

  storedPagerank(node: number): number {
    return Number(this.pagerank.value(node).toPrecision(6));
  }

  cameFrom(node: number, origin: string): boolean {
    return this.origins.cells[node] === hash32(origin);
  }

  replay(change: AnyChange): void {
    if (change.kind === undefined) this.apply(change);
    else if (change.kind === 'removal') this.remove(change);
    else for (const listing of change.listings) this.list(listing);
    this.number = change.number;
  }

  /** Returns the nodes whose PageRank should be written to the store. */
  apply(change: Omit<Change, 'pageranks'>): number[] {
    const { node } = change.paper;
    for (const work of [...change.created, ...change.updated]) this.works.put(work);
    this.versions.grow(node + 1);
    this.origins.grow(node + 1);
    this.replaced.grow(change.number + 1);
    this.replaced.cells[change.number] = this.versions.cells[node];
    this.versions.cells[node] = change.number;
    this.origins.cells[node] = hash32(change.origin);

    const references = new Map<number, number>();
    for (const { node: work, emphasis } of change.citations) {
      references.set(work, Math.max(emphasis, references.get(work) ?? 0));
    }
    this.graph.grow(this.works.size);
    const moved = this.setReferences(node, references);
    this.vectors.update(node, change.number);
    this.number = change.number;
    return moved;
  }

  /** Returns the nodes whose PageRank has moved, dropped ones included. */
  remove({ number, paper: [node], dropped }: Omit<Removal, 'pageranks'>): number[] {
    const moved = this.setReferences(node, new Map());
    this.versions.cells[node] = 0;
    for (const [work] of dropped) this.works.drop(work);
    this.number = number;
    return moved;
  }

  /** Adds one record of an import. Returns the works that cited it before it came. */
  list(listing: Listing): number[] {
    this.works.put(listing.work);
    this.graph.grow(this.works.size);
    this.pagerank.admitUncited();
    return this.listings.add(listing);
  }

  checkpoint(): Checkpoint {
    return { format: CHECKPOINT_FORMAT, number: this.number, columns: this.memory.snapshot() };
  }

  private setReferences(node: number, references: ReadonlyMap<number, number>): number[] {
    const before = this.graph.setReferences(node, references);
    for (const work of before) this.countCitation(work, -1);
    for (const work of this.graph.references.of(node)) this.countCitation(work, 1);
    return this.pagerank.update(node, before);
  }

  private countCitation(node: number, citations: 1 | -1): void {
    const work = this.works.get(node);
    this.authorCitations.add(work, citations);
    this.venueCitations.add(work, citations);
  }
}
