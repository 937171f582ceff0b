import { Random } from '../../src/link/graph/random.js';
import { cite, type FictionalWork, tei } from '../fixtures/tei.js';

const SYLLABLES = 'ba ke li mo nu ra se ti vo zu dan fel gor hin jus pel'.split(' ');
const COMMON_WORDS = 'for of and with in a the on via learning networks analysis towards deep model data'.split(' ');
const SENTENCES_PER_ENTRY = 8;
const NEW_SHARE = 2 / 3;

/** Seeded, fictional literature. Words, names and citations all have heavy tails. */
export class FictionalField {
  private readonly random = new Random(1);
  readonly works: FictionalWork[] = [];
  /** A work's index, once for each time that it was written or cited. */
  private readonly urn: number[] = [];

  /** A number below `count`, where small ones are far likelier, as by Zipf's law. */
  skewed(count: number): number {
    return Math.floor((count + 1) ** this.random.fraction()) - 1;
  }

  /** Half of the time skewed, and otherwise even. */
  earlier(count: number): number {
    return this.random.fraction() < 0.5 ? this.skewed(count) : this.random.below(count);
  }

  word(vocabulary: number): string {
    const digits = [...(16 + this.skewed(vocabulary)).toString(16)];
    return digits.map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join('');
  }

  some<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: least + this.random.below(most - least + 1) }, make);
  }

  phrase(least: number, most: number): string {
    const next = () => (this.random.fraction() < 0.3 ? COMMON_WORDS[this.skewed(16)] : this.word(50_000));
    return this.some(least, most, next).join(' ');
  }

  describe(): Required<Pick<FictionalWork, 'title' | 'authors' | 'year' | 'venue'>> {
    const authors = this.some(1, 5, () => `${this.word(999)} ${this.word(1_000_000)}`);
    return { title: this.phrase(5, 12), authors, year: 1980 + this.random.below(45), venue: this.word(5000) };
  }

  /** Indexes of works: mostly new ones, and the rest drawn in proportion to their citations. */
  bibliography(size: number): number[] {
    const next = () =>
      this.urn.length === 0 || this.random.fraction() < NEW_SHARE
        ? this.works.push(this.describe()) - 1
        : this.urn[this.random.below(this.urn.length)];
    return [...new Set(this.some(size, size, next))];
  }

  hubs(count: number): number[] {
    const citations = new Uint32Array(this.works.length);
    for (const work of this.urn) citations[work] += 1;
    return [...citations.keys()].sort((a, b) => citations[b] - citations[a]).slice(0, count);
  }

  /** TEI. With its text, a paper of 45 entries has about as many sentences as a real one. */
  paper(cited: readonly number[], withText = true): Buffer {
    const own = this.works.push(this.describe()) - 1;
    this.urn.push(own, ...cited);
    const paragraph = (_: number, entry: number) => {
      const prose = this.some(SENTENCES_PER_ENTRY, SENTENCES_PER_ENTRY, () => `The ${this.phrase(10, 25)}.`);
      const cocited = `${cite(entry)} ${cite(this.random.below(cited.length))}`;
      return `<p>We use ${this.phrase(4, 9)} ${cite(entry)}. ${prose.join(' ')} See ${cocited}.</p>`;
    };
    const body = withText ? `<div><head n="1">Method</head>${cited.map(paragraph).join('')}</div>` : undefined;
    return Buffer.from(tei({ ...this.works[own], body, entries: cited.map((work) => this.works[work]) }));
  }
}
