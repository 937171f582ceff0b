import type { Draft, DraftEntry } from './draft.js';
import { CAPS, enforce } from './limits.js';
import { linkMarkers } from './markers/link-markers.js';
import type { Entry, Mention, Paper, Sentence } from './paper.js';
import { splitSentences, wholeSentence } from './sentences.js';
import { estimateYear } from './years.js';

/** The steps that every format shares: linking markers, splitting sentences and dating the paper. */
export function assemble(draft: Draft): Paper {
  const linked = linkMarkers(draft);
  const sentences: Sentence[] = [];
  const mentions: Mention[] = [];
  let unlinkedMarkers = 0;
  draft.blocks.forEach(({ text, section, paragraph, place, whole }, block) => {
    const brackets = linked[block];
    let next = 0;
    for (const span of (whole ? wholeSentence : splitSentences)(text, brackets)) {
      for (; next < brackets.length && brackets[next].end <= span.end; next++) {
        const bracket = brackets[next];
        const start = Math.max(0, bracket.start - span.start);
        const end = bracket.end - span.start;
        unlinkedMarkers += bracket.unlinkedMarkers;
        for (const entry of bracket.entries) {
          mentions.push({ entry, sentence: sentences.length, start, end, bracketSize: bracket.entries.length });
        }
      }
      sentences.push({ text: text.slice(span.start, span.end), section, paragraph, place });
    }
    enforce('sentences', sentences.length);
  });
  const estimate = draft.header.year === undefined ? estimateYear(draft) : undefined;
  return {
    header: estimate === undefined ? draft.header : { ...draft.header, year: estimate },
    yearEstimated: estimate !== undefined,
    entries: withRefs(draft.entries),
    sections: draft.sections,
    sentences,
    mentions,
    unlinkedMarkers,
  };
}

/** An id goes to the first entry that has it. The others are named by position, as GROBID would name them. */
function withRefs(entries: readonly DraftEntry[]): Entry[] {
  const ids = new Set(entries.map(({ id }) => id));
  const used = new Set<string>();
  return entries.map(({ id, fields }, index) => {
    let ref = id;
    if (!ref || ref.length > CAPS.nameLength || used.has(ref)) {
      ref = `b${index}`;
      for (let attempt = 2; ids.has(ref); attempt++) ref = `b${index}-${attempt}`;
    }
    used.add(ref);
    return { ref, ...fields };
  });
}
