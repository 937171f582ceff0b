import type { Paper, Place } from '../../read/paper.js';
import { Cues } from './cues.js';
import type { SectionKind } from './section-kinds.js';

/** Characters either side of a bracket that count as near it, and as its sentence. */
const NEAR = 60;
const REACH = 300;

/** A mention with its surroundings. */
export interface Context {
  readonly sentence: number;
  readonly start: number;
  readonly paragraph: number;
  readonly section: number;
  readonly kind: SectionKind;
  readonly place: Place;
  /** From 0 at the paper's start to 1 at its end. */
  readonly position: number;
  readonly bracketSize: number;
  /** How many mentions its sentence holds. */
  readonly sentenceSize: number;
  readonly before: string;
  readonly marker: string;
  readonly after: string;
  readonly cues: Cues;
  readonly cuesBefore: Cues;
  /** Those of the next sentence, when it cites nothing and so probably goes on about this work. */
  readonly cuesNext: Cues;
  /** How many sentences follow in the paragraph before another citation. */
  readonly dwell: number;
  /** Sentences to the nearest one in which the authors claim their contribution; NaN when none is close. */
  readonly claimDistance: number;
}

/** Each entry's contexts, in document order. `kinds` and `claims` have an item for each sentence. */
export function findContexts(
  { entries, sentences, mentions }: Paper,
  kinds: readonly SectionKind[],
  claims: readonly boolean[],
): Context[][] {
  const sizes = new Uint32Array(sentences.length);
  for (const { sentence } of mentions) sizes[sentence] += 1;

  const contexts = entries.map((): Context[] => []);
  let context: Context | undefined;
  for (const { entry, sentence, start, end, bracketSize } of mentions) {
    if (context?.sentence !== sentence || context.start !== start) {
      const { text, paragraph, section, place } = sentences[sentence];
      const before = text.slice(Math.max(0, start - REACH), start);
      const after = text.slice(end, end + REACH);
      let dwell = 0;
      while (dwell < 8 && sentences[sentence + dwell + 1]?.paragraph === paragraph && sizes[sentence + dwell + 1] === 0)
        dwell += 1;
      context = {
        sentence,
        start,
        paragraph,
        section,
        kind: kinds[sentence],
        place,
        position: sentence / sentences.length,
        bracketSize,
        sentenceSize: sizes[sentence],
        before,
        marker: text.slice(start, Math.min(end, start + REACH)),
        after,
        cues: new Cues(`${before} ${after}`.toLowerCase()),
        cuesBefore: new Cues(before.slice(-NEAR).toLowerCase()),
        cuesNext: new Cues(dwell > 0 ? sentences[sentence + 1].text.slice(0, REACH).toLowerCase() : ''),
        dwell,
        claimDistance:
          [0, 1, 2, 3, 4, 5, 6].find((gap) => claims[sentence + gap] || (gap <= sentence && claims[sentence - gap])) ??
          Number.NaN,
      };
    }
    contexts[entry].push(context);
  }
  return contexts;
}
