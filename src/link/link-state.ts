import { hash32 } from '../hash.js';
import type { Change, Checkpoint } from './change.js';
import { CitationGraph } from './graph/citation-graph.js';
import { type Column, Memory } from './graph/memory.js';
import { Node2Vec } from './graph/node2vec.js';
import { PageRank } from './graph/pagerank.js';
import { leadingAuthors, NameCitations, venueSeries } from './name-citations.js';
import { WorkIndex } from './resolve/work-index.js';

/** Raise it when a column or its meaning changes. A checkpoint in another format is ignored, and the log replayed. */
const CHECKPOINT_FORMAT = 2;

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
  private readonly memory: Memory;
  private readonly versions: Column<Uint32Array>;
  private readonly origins: Column<Uint32Array>;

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
    this.versions = this.memory.column('versions', Uint32Array);
    this.origins = this.memory.column('origins', Uint32Array);
  }

  /** The change that brought a paper's current text, or 0 for a work that is only cited. */
  versionOf(node: number): number {
    return node < this.versions.length ? this.versions.cells[node] : 0;
  }

  cameFrom(node: number, origin: string): boolean {
    return this.origins.cells[node] === hash32(origin);
  }

  /** Returns the nodes whose PageRank should be written to the store. */
  apply(change: Omit<Change, 'pageranks'>): number[] {
    const { node } = change.paper;
    for (const work of [...change.created, ...change.updated]) this.works.put(work);
    this.versions.grow(node + 1);
    this.origins.grow(node + 1);
    this.versions.cells[node] = change.number;
    this.origins.cells[node] = hash32(change.origin);

    const references = new Map<number, number>();
    for (const { node: work, emphasis } of change.citations) {
      references.set(work, Math.max(emphasis, references.get(work) ?? 0));
    }
    this.graph.grow(this.works.size);
    const before = this.graph.setReferences(node, references);
    for (const work of before) this.countCitation(work, -1);
    for (const work of this.graph.references.of(node)) this.countCitation(work, 1);
    const moved = this.pagerank.update(node, before);
    this.vectors.update(node, change.number);
    this.number = change.number;
    return moved;
  }

  checkpoint(): Checkpoint {
    return { format: CHECKPOINT_FORMAT, number: this.number, columns: this.memory.snapshot() };
  }

  private countCitation(node: number, citations: 1 | -1): void {
    const work = this.works.get(node);
    this.authorCitations.add(work, citations);
    this.venueCitations.add(work, citations);
  }
}
