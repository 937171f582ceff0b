/** A title's letter trigrams, hashed into this many 32-bit words. */
export const SIGNATURE_WORDS = 8;

export function signatureOf(title: string): Uint32Array {
  const signature = new Uint32Array(SIGNATURE_WORDS);
  for (let end = 2; end < title.length; end++) {
    const trigram = title.charCodeAt(end - 2) * 16_129 + title.charCodeAt(end - 1) * 127 + title.charCodeAt(end);
    const bit = Math.imul(trigram, 0x9e3779b1) >>> 24;
    signature[bit >>> 5] |= 1 << (bit & 31);
  }
  return signature;
}

/** The share of the sparser signature's bits that the other has too: near 1 when one title holds the other. */
export function containment(signature: Uint32Array, others: Uint32Array, offset: number): number {
  let own = 0;
  let other = 0;
  let shared = 0;
  for (let word = 0; word < SIGNATURE_WORDS; word++) {
    own += countBits(signature[word]);
    other += countBits(others[offset + word]);
    shared += countBits(signature[word] & others[offset + word]);
  }
  return shared / Math.max(1, Math.min(own, other));
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
