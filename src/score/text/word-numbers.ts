import { randomInt } from 'node:crypto';
import { hasAsciiWordsOnly, wordsOf } from './words.js';

/** Unknown to a paper's author, who could otherwise fill it with words that collide. No result depends on it. */
const MULTIPLIER = randomInt(2 ** 29, 2 ** 30) | 1;

/** By ASCII code: 1 for a letter or digit. */
const IN_WORD = new Uint8Array(128).fill(1, 48, 58).fill(1, 65, 91).fill(1, 97, 123);

/** Numbers the distinct words that `wordsOf` would find, without making a string of each occurrence. */
export class WordNumbers {
  readonly spellings: string[] = [];
  private readonly hashes: number[] = [];
  /** An open hash table of words' numbers, counting from 1. */
  private slots = new Int32Array(2 ** 13);

  /** Adds the number of each word of the text to `numbers`. */
  read(text: string, numbers: number[]): void {
    if (!hasAsciiWordsOnly(text)) {
      for (const word of wordsOf(text)) numbers.push(this.add(word));
      return;
    }
    let start = 0;
    let hash = 0;
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : 0;
      if (code < IN_WORD.length && IN_WORD[code] === 1) hash = mix(hash, code);
      else {
        if (at > start) numbers.push(this.numberOf(text, start, at, hash));
        start = at + 1;
        hash = 0;
      }
    }
  }

  add(word: string): number {
    return this.numberOf(word, 0, word.length, hashOf(word));
  }

  /** -1 for a word that has not been read. */
  find(word: string): number {
    return this.slots[this.slotOf(word, 0, word.length, hashOf(word))] - 1;
  }

  private numberOf(text: string, start: number, end: number, hash: number): number {
    const slot = this.slotOf(text, start, end, hash);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    this.hashes.push(hash);
    this.slots[slot] = this.spellings.push(text.slice(start, end));
    if (2 * this.spellings.length > this.slots.length) this.grow();
    return this.spellings.length - 1;
  }

  private slotOf(text: string, start: number, end: number, hash: number): number {
    const { slots, hashes, spellings } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const word = slots[slot] - 1;
      if (word < 0 || (hashes[word] === hash && standsAt(spellings[word], text, start, end))) return slot;
    }
  }

  private grow(): void {
    this.slots = new Int32Array(4 * this.slots.length);
    for (const [word, spelling] of this.spellings.entries())
      this.slots[this.slotOf(spelling, 0, spelling.length, this.hashes[word])] = word + 1;
  }
}

function mix(hash: number, code: number): number {
  const product = Math.imul(hash ^ code, MULTIPLIER);
  return product ^ (product >>> 15);
}

function hashOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  return hash;
}

function standsAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}
