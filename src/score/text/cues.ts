/** Phrases that say what a citation is for, matched in lower case. */
export const CUES = {
  inspired: /inspir|motivated by|borrow|spirit of|draws? (on|upon|from)/,
  builds:
    /\b(buil[dt]s?|building) (up)?on|\bextend|\bextension|generali[sz](e|es|ation of)\b|modif(y|ied|ication)|variant of|\badapt(ed|ation of)?\b|improves? (up)?on/,
  based: /based (up)?on|derived from|basis/,
  follows: /\bfollow(s|ed|ing)?\b|same as|\bas in\b|according to|as (described|proposed|suggested|done|defined)/,
  uses: /\bwe (\w+ )?(use|adopt|employ|appl|utili|leverag|implement|cho[os]|take)/,
  similar: /similar|closest|closely|most relat|most relevant|analog|akin|resembl/,
  contrasts: /unlike|differ|in contrast|instead|whereas|rather than/,
  compares: /compar|outperform|baseline|better than|state-of-the-art|surpass/,
  proposed: /propos|introduc|present(s|ed)|develop/,
  recent: /recent|seminal|pioneer|original|\bfirst\b|previous|prior/,
  limits: /however|limit(ed|ation)|\bfail|suffer|drawback|cannot|\bbut\b|although/,
  data: /data ?sets?|corpus|corpora|benchmark|optimi[sz]er|toolkit|library|simulator|learning rate/,
  example: /e\.g\.|such as|for (example|instance)|including|\bsee\b/,
  self: /\b(we|our|ours)\b|this (paper|work|study|article)/,
} as const;

export type Cue = keyof typeof CUES;

const PATTERNS = new Map(Object.entries(CUES).map(([cue, pattern], index) => [cue, { pattern, bit: 1 << index }]));

/** The cues in a text. Each is looked for when first asked about, as most are never asked of most texts. */
export class Cues {
  private asked = 0;
  private found = 0;

  constructor(private readonly lowerCase: string) {}

  has(cue: Cue): boolean {
    const { pattern, bit } = PATTERNS.get(cue) as { pattern: RegExp; bit: number };
    if (!(this.asked & bit) && pattern.test(this.lowerCase)) this.found |= bit;
    this.asked |= bit;
    return (this.found & bit) !== 0;
  }
}

/** A sentence in which the authors say what their own work is. */
export const CLAIM =
  /\bwe (\w+ )?(propose|present|introduce|develop)|\bin this (paper|work|study|article)|our (main |key )?(contribution|idea)/i;
