import { stemOf, wordsOf } from './words.js';

/** A unit TF-IDF vector, by stem number. */
export type Topic = ReadonlyMap<number, number>;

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
  }

  sentencesWith(spelling: string): readonly number[] {
    return this.words.get(spelling)?.sentences ?? [];
  }

  /** The topic of some of the texts, taken together. */
  topicOf(texts: Iterable<number>): Topic {
    const topic = new Map<number, number>();
    for (const text of texts) for (const stem of this.texts[text]) topic.set(stem, (topic.get(stem) ?? 0) + 1);
    let squares = 0;
    for (const [stem, count] of topic) {
      const weight = (1 + Math.log(count)) * Math.log(1 + this.texts.length / this.frequencies[stem]);
      topic.set(stem, weight);
      squares += weight ** 2;
    }
    const length = Math.sqrt(squares);
    for (const [stem, weight] of topic) topic.set(stem, weight / length);
    return topic;
  }

  private add(spelling: string): Word {
    const stem = stemOf(spelling);
    if (stem !== undefined && !this.stems.has(stem)) this.stems.set(stem, this.frequencies.push(0) - 1);
    const word = { stem: stem === undefined ? -1 : (this.stems.get(stem) as number), sentences: [] };
    this.words.set(spelling, word);
    return word;
  }
}

/** NaN when either text is missing. */
export function cosine(a: Topic, b: Topic): number {
  if (a.size > b.size) return cosine(b, a);
  if (a.size === 0) return Number.NaN;
  let total = 0;
  for (const [stem, weight] of a) total += weight * (b.get(stem) ?? 0);
  return total;
}
