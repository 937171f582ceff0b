import { Topic } from './topic.js';
import { WordNumbers } from './word-numbers.js';
import { stemOf } from './words.js';

/**
 * A paper's words. Inverse document frequency is taken over the paper's own sentences and its entries' titles,
 * so similarities need no corpus and mean the same in any field.
 */
export class Vocabulary {
  private readonly words = new WordNumbers();
  /** The words of all the texts in turn, and where each text starts among them. */
  private readonly tokens: number[] = [];
  private readonly starts = [0];
  /** By word: its stem, or -1 when it says nothing of a topic. */
  private readonly stems: Int32Array;
  /** By word, its last token in a sentence; by token, that sentence and the word's token in an earlier one, or -1. */
  private readonly lastUses: Int32Array;
  private readonly uses: Int32Array;
  private readonly knownSentences = new Map<number, number[]>();
  /** For each stem, how many texts hold it. */
  readonly frequencies: Uint32Array;
  private readonly idf: Float64Array;
  /** All zero between calls. */
  private readonly counts: Uint32Array;

  constructor(sentences: readonly string[], titles: readonly string[]) {
    for (const text of [...sentences, ...titles]) {
      this.words.read(text, this.tokens);
      this.starts.push(this.tokens.length);
    }
    const { stems, count } = numberStems(this.words.spellings);
    this.stems = stems;
    this.lastUses = new Int32Array(stems.length).fill(-1);
    this.uses = new Int32Array(2 * this.tokens.length);
    this.frequencies = new Uint32Array(count);
    this.counts = new Uint32Array(count);
    this.chainUses(sentences.length);
    this.idf = this.weighStems();
  }

  /** Where a word stands, spelt exactly so. */
  sentencesWith(spelling: string): readonly number[] {
    const word = this.words.find(spelling);
    if (word < 0) return [];
    let sentences = this.knownSentences.get(word);
    if (!sentences) {
      sentences = [];
      for (let use = this.lastUses[word]; use >= 0; use = this.uses[2 * use + 1]) sentences.push(this.uses[2 * use]);
      this.knownSentences.set(word, sentences.reverse());
    }
    return sentences;
  }

  /** The topic of some of the texts, taken together. */
  topicOf(texts: readonly number[]): Topic {
    const { counts, tokens, starts } = this;
    const stems: number[] = [];
    for (const text of texts) {
      for (let at = starts[text]; at < starts[text + 1]; at++) {
        const stem = this.stems[tokens[at]];
        if (stem >= 0 && counts[stem]++ === 0) stems.push(stem);
      }
    }
    let squares = 0;
    const weights: number[] = [];
    for (const stem of stems) {
      const weight = (counts[stem] === 1 ? 1 : 1 + Math.log(counts[stem])) * this.idf[stem];
      counts[stem] = 0;
      squares += weight * weight;
      weights.push(weight);
    }
    return new Topic(stems, weights, Math.sqrt(squares));
  }

  private chainUses(sentences: number): void {
    const { tokens, starts, uses, lastUses } = this;
    for (let sentence = 0; sentence < sentences; sentence++) {
      for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
        if (lastUses[tokens[at]] >= starts[sentence]) continue;
        uses[2 * at] = sentence;
        uses[2 * at + 1] = lastUses[tokens[at]];
        lastUses[tokens[at]] = at;
      }
    }
  }

  private weighStems(): Float64Array {
    const { tokens, starts, stems, frequencies } = this;
    const texts = starts.length - 1;
    const lastSeenIn = new Int32Array(frequencies.length).fill(-1);
    for (let text = 0; text < texts; text++) {
      for (let at = starts[text]; at < starts[text + 1]; at++) {
        const stem = stems[tokens[at]];
        if (stem < 0 || lastSeenIn[stem] === text) continue;
        frequencies[stem] += 1;
        lastSeenIn[stem] = text;
      }
    }
    const idf = new Float64Array(frequencies.length);
    for (let stem = 0; stem < idf.length; stem++) idf[stem] = Math.log(1 + texts / frequencies[stem]);
    return idf;
  }
}

function numberStems(spellings: readonly string[]): { stems: Int32Array; count: number } {
  const numbers = new WordNumbers();
  const stems = new Int32Array(spellings.length);
  for (let word = 0; word < stems.length; word++) {
    const stem = stemOf(spellings[word]);
    stems[word] = stem === undefined ? -1 : numbers.add(stem);
  }
  return { stems, count: numbers.spellings.length };
}
