import type { MarkedText, Marker } from './draft.js';
import { CAPS } from './limits.js';
import { characterBoundary, tidy } from './text.js';

const NO_SPACE_AFTER = /[([{“‘/\-‐-—−\u3000-\u30ff\u3400-\u9fff\uff00-\uff65]/;
const NO_SPACE_BEFORE = /[.,;:!?)\]}”’'/\-‐-—−\u3000-\u30ff\u3400-\u9fff\uff00-\uff65]/;

/** Joins the pieces of one block into trimmed text, keeping track of where its markers fall. */
export class TextBuilder {
  private text = '';
  private last = '';
  private markers: Marker[] = [];
  private gap: 'none' | 'space' | 'seam' | 'boundary' = 'none';
  private apart = false;

  add(piece: string): void {
    const spaced = tidy(piece);
    const words = spaced.trim();
    if (this.gap === 'none' && spaced.startsWith(' ')) this.gap = 'space';
    if (!words) return;
    this.text += this.needsSpace(words[0]) ? ` ${words}` : words;
    this.last = words[words.length - 1];
    this.gap = spaced.endsWith(' ') ? 'space' : 'none';
  }

  /** The edge of an inline element. Punctuation alone decides the spacing here, so indentation changes nothing. */
  seam(): void {
    if (this.gap !== 'boundary') this.gap = 'seam';
  }

  /** The edge of a cell or a formula: always a space, and the end of any bracket. */
  boundary(): void {
    this.gap = 'boundary';
    this.apart = true;
  }

  /** `printed` is tidy and trimmed. */
  addMarker(printed: string, targets: readonly string[]): void {
    this.seam();
    this.add(printed);
    this.seam();
    const start = this.text.length - printed.length;
    const end = start + characterBoundary(printed, Math.min(printed.length, CAPS.markerLength));
    this.markers.push({ start, end, targets, apart: this.apart });
    this.apart = false;
  }

  /** What was added since the last call, if anything. */
  take(): MarkedText | undefined {
    const { text, markers } = this;
    if (!text && markers.length === 0) return undefined;
    this.text = '';
    this.last = '';
    this.markers = [];
    return { text, markers };
  }

  private needsSpace(next: string): boolean {
    if (!this.last || this.gap === 'none') return false;
    return this.gap !== 'seam' || !(NO_SPACE_AFTER.test(this.last) || NO_SPACE_BEFORE.test(next));
  }
}
