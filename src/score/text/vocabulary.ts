import { Topic } from './topic.js';
import { stemOf, wordsOf } from './words.js';

interface Word {
  /** -1 for a word that says nothing of a topic. */
  readonly stem: number;
  /** Where it stands, spelt exactly so. */
  readonly sentences: number[];
}

/**
 * A paper's words. Inverse document frequency is taken over the paper's own sentences and its entries' titles,
 * so similarities need no corpus and mean the same in any field.
 */
export class Vocabulary {
  private readonly words = new Map<string, Word>();
  private readonly stems = new Map<string, number>();
  /** For each stem, how many texts hold it. */
  readonly frequencies: number[] = [];
  /** The stems of each text given to the constructor. */
  private readonly texts: readonly (readonly number[])[];
  private readonly idf: readonly number[];
  /** All zero between calls. */
  private readonly counts: Uint32Array;

  constructor(sentences: readonly string[], titles: readonly string[]) {
    const lastSeenIn: number[] = [];
    this.texts = [...sentences, ...titles].map((text, index) => {
      const stems: number[] = [];
      for (const spelling of wordsOf(text)) {
        const word = this.words.get(spelling) ?? this.add(spelling);
        if (index < sentences.length && word.sentences.at(-1) !== index) word.sentences.push(index);
        if (word.stem < 0) continue;
        stems.push(word.stem);
        if (lastSeenIn[word.stem] !== index) this.frequencies[word.stem] += 1;
        lastSeenIn[word.stem] = index;
      }
      return stems;
    });
    this.idf = this.frequencies.map((frequency) => Math.log(1 + this.texts.length / frequency));
    this.counts = new Uint32Array(this.idf.length);
  }

  sentencesWith(spelling: string): readonly number[] {
    return this.words.get(spelling)?.sentences ?? [];
  }

  /** The topic of some of the texts, taken together. */
  topicOf(texts: Iterable<number>): Topic {
    const { counts } = this;
    const stems: number[] = [];
    for (const text of texts) for (const stem of this.texts[text]) if (counts[stem]++ === 0) stems.push(stem);
    let squares = 0;
    const weights = stems.map((stem) => {
      const weight = (counts[stem] === 1 ? 1 : 1 + Math.log(counts[stem])) * this.idf[stem];
      counts[stem] = 0;
      squares += weight * weight;
      return weight;
    });
    return new Topic(stems, weights, Math.sqrt(squares));
  }

  private add(spelling: string): Word {
    const stem = stemOf(spelling);
    if (stem !== undefined && !this.stems.has(stem)) this.stems.set(stem, this.frequencies.push(0) - 1);
    const word = { stem: stem === undefined ? -1 : (this.stems.get(stem) as number), sentences: [] };
    this.words.set(spelling, word);
    return word;
  }
}
