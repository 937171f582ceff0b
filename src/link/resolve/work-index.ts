import { HeadwaterError } from '../../errors.js';
import type { Work } from '../change.js';
import { type Column, MAX_CELLS, type Memory } from '../graph/memory.js';
import { KeyIndex } from './key-index.js';
import { exactKeys, fuzzyKeys, type Profile, profileOf } from './profile.js';
import { containment, SIGNATURE_WORDS, signatureOf } from './signature.js';

/** A crowded key yields only its newest works, which keeps a look-up's cost flat as the graph grows. */
const WORKS_PER_KEY = 32;
const FUZZY_CANDIDATES = 6;
const MIN_CONTAINMENT = 0.7;

const QUOTE = 0x22;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Every known work, and the keys that find it. */
export class WorkIndex {
  private readonly records: Column<Uint8Array>;
  private readonly starts: Column<Float64Array>;
  private readonly lengths: Column<Uint32Array>;
  private readonly signatures: Column<Uint32Array>;
  private readonly keys: KeyIndex;

  constructor(memory: Memory) {
    this.records = memory.column('works.records', Uint8Array);
    this.starts = memory.column('works.starts', Float64Array);
    this.lengths = memory.column('works.lengths', Uint32Array);
    this.signatures = memory.column('works.signatures', Uint32Array);
    this.keys = new KeyIndex(memory, 'works.keys');
  }

  get size(): number {
    return this.starts.length;
  }

  /** False once it has been dropped. */
  has(node: number): boolean {
    return this.lengths.cells[node] > 0;
  }

  idOf(node: number): string {
    const record = this.recordOf(node);
    return decoder.decode(record.subarray(2, record.indexOf(QUOTE, 2)));
  }

  get(node: number): Work {
    const [id, names, rest] = JSON.parse(decoder.decode(this.recordOf(node))) as [
      string,
      [string, string][],
      Partial<Work>,
    ];
    return { ...rest, node, id, authors: names.map(([given, family]) => ({ given, family })) };
  }

  /** Adds a work, or replaces it. Keys that found it before still do. */
  put(work: Work): void {
    const { node, id, authors, ...rest } = work;
    const json = JSON.stringify([id, authors.map(({ given, family }) => [given, family]), rest]);
    if (node < this.size && json === decoder.decode(this.recordOf(node))) return;
    const known = node < this.size ? keysOf(id, profileOf(this.get(node))) : [];
    const profile = profileOf(work);
    for (const key of keysOf(id, profile)) if (!known.includes(key)) this.keys.add(key, node);

    const start = this.records.length;
    const length = Buffer.byteLength(json);
    if (start + length > MAX_CELLS) {
      const full = `The store is full: the titles and authors of its ${this.size.toLocaleString('en')} works take 4 GB.`;
      throw new HeadwaterError('OVER_LIMIT', `${full} Import a part of the catalogue into a new store.`);
    }
    this.records.grow(start + length);
    encoder.encodeInto(json, this.records.cells.subarray(start, start + length));
    this.starts.grow(node + 1);
    this.lengths.grow(node + 1);
    this.signatures.grow((node + 1) * SIGNATURE_WORDS);
    this.starts.cells[node] = start;
    this.lengths.cells[node] = length;
    this.signatures.cells.set(signatureOf(profile.title), node * SIGNATURE_WORDS);
  }

  /** Nothing finds it afterwards, and its number is not used again. */
  drop(node: number): void {
    this.lengths.cells[node] = 0;
  }

  byId(id: string): Work | undefined {
    return this.nodesUnder([`id ${id}`])
      .map((node) => this.get(node))
      .find((work) => work.id === id);
  }

  /** Works that may have the same identifier or title. */
  exactCandidates(profile: Profile): Work[] {
    return this.nodesUnder(exactKeys(profile)).map((node) => this.get(node));
  }

  /** The few works whose titles look most like this one. */
  fuzzyCandidates(profile: Profile): Work[] {
    const signature = signatureOf(profile.title);
    return this.nodesUnder(fuzzyKeys(profile))
      .map((node) => ({ node, shared: containment(signature, this.signatures.cells, node * SIGNATURE_WORDS) }))
      .filter(({ shared }) => shared >= MIN_CONTAINMENT)
      .sort((a, b) => b.shared - a.shared || a.node - b.node)
      .slice(0, FUZZY_CANDIDATES)
      .map(({ node }) => this.get(node));
  }

  private recordOf(node: number): Uint8Array {
    const start = this.starts.cells[node];
    return this.records.cells.subarray(start, start + this.lengths.cells[node]);
  }

  private nodesUnder(keys: readonly string[]): number[] {
    const nodes = new Set<number>();
    for (const key of keys) for (const node of this.keys.find(key, WORKS_PER_KEY)) nodes.add(node);
    return [...nodes].filter((node) => this.has(node));
  }
}

function keysOf(id: string, profile: Profile): string[] {
  return [`id ${id}`, ...exactKeys(profile), ...fuzzyKeys(profile)];
}
