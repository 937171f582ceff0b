import type { MarkedText, Marker, Span } from '../draft.js';
import { CAPS } from '../limits.js';

/** A run of adjacent markers, such as `[3], [5]-[7]`. */
export interface Bracket extends Span {
  readonly markers: readonly Marker[];
}

const SEPARATOR = /^[ ,;，；、()[\]\-‐-―−~]{0,5}$/;

export function findBrackets({ text, markers }: MarkedText): Bracket[] {
  const brackets: { start: number; end: number; markers: Marker[] }[] = [];
  for (const marker of markers) {
    const open = brackets.at(-1);
    if (
      open &&
      !marker.apart &&
      marker.end - open.start <= CAPS.bracketLength &&
      SEPARATOR.test(text.slice(open.end, marker.start))
    ) {
      open.end = marker.end;
      open.markers.push(marker);
    } else brackets.push({ start: marker.start, end: marker.end, markers: [marker] });
  }
  return brackets;
}
