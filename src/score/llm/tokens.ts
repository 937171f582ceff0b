/** On the high side for English, and about right for other scripts. A back end's own count replaces it. */
const BYTES_PER_TOKEN = 3.4;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
