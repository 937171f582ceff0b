import type { Block, Marker } from '../draft.js';
import { CAPS } from '../limits.js';

const NAME = String.raw`\p{Lu}[\p{L}'’‐-]{1,30}`;
const YEAR = String.raw`(?:1[5-9]|20)\d\d[a-z]?`;
const NAMES = String.raw`(?<!\p{L})${NAME}(?: et al\.?| (?:and|&) ${NAME})?,? \(?`;
const NAMES_BEFORE = new RegExp(`${NAMES}$`, 'u');
const NAMES_AND_YEAR_BEFORE = new RegExp(`(?:${NAMES})?${YEAR}$`, 'u');
const YEAR_ALONE = new RegExp(String.raw`^\(?${YEAR}\)?$`);
const LOOK_BACK = 80;

/**
 * JATS often links only the `3` of `[3]`, or the year of `Ames (2019)`. GROBID's markers, which the models learnt from,
 * take in the brackets and the names, and the words before a marker are read as a cue or as a method's name.
 */
export function widenMarkers(block: Block): Block {
  const { text } = block;
  let free = 0;
  const markers = block.markers.map((marker, index): Marker => {
    const printed = text.slice(marker.start, marker.end);
    if (printed.length > CAPS.markerLength - LOOK_BACK - 2) {
      free = marker.end;
      return marker;
    }
    const names = printed === '' ? NAMES_AND_YEAR_BEFORE : YEAR_ALONE.test(printed) ? NAMES_BEFORE : undefined;
    const before = text.slice(Math.max(free, marker.start - LOOK_BACK), marker.start);
    let start = marker.start - (names?.exec(before)?.[0].length ?? 0);
    if (start > free && /[[(]/.test(text[start - 1])) start--;
    const room = marker.end < (block.markers[index + 1]?.start ?? text.length);
    free = room && /[\])]/.test(text[marker.end]) ? marker.end + 1 : marker.end;
    return { ...marker, start, end: free };
  });
  return { ...block, markers };
}
