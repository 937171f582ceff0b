import { sum } from '../../numbers.js';
import type { Context } from '../text/contexts.js';
import { CUES, type Cue } from '../text/cues.js';
import type { TextFeature } from './text-feature.js';

const REASONS: Readonly<Partial<Record<Cue, string>>> = {
  inspired: 'cited with words of inspiration',
  builds: 'cited as something built on or extended',
  based: 'cited as a basis',
  follows: 'cited as something followed',
  uses: 'cited as something the authors use',
  similar: 'cited as similar work',
  contrasts: 'cited to draw a contrast',
  compares: 'cited in a comparison',
  proposed: 'cited for what it proposed',
  recent: 'cited as earlier or recent work',
  limits: 'cited where limitations are discussed',
  self: 'cited where the authors speak of their own work',
};

function weighing(name: string, test: (context: Context) => boolean, reason?: string, relative?: true): TextFeature {
  return {
    name,
    compute: ({ contexts }) => sum(contexts, (context) => (test(context) ? 1 / context.bracketSize : 0)),
    relative,
    reason: (value) => value > 0 && (reason ?? false),
  };
}

const DEBTS: readonly Cue[] = ['inspired', 'builds', 'based', 'follows', 'uses', 'similar'];

/** What the words around its markers say of an entry. */
export const CUE_FEATURES: readonly TextFeature[] = [
  ...(Object.keys(CUES) as Cue[]).map((cue) =>
    weighing(`cue.${cue}`, ({ cues }) => cues.has(cue), REASONS[cue], cue === 'self' || undefined),
  ),
  ...[...DEBTS, 'contrasts' as const].map((cue) =>
    weighing(`before.${cue}`, ({ cuesBefore }) => cuesBefore.has(cue), REASONS[cue]),
  ),
  weighing(
    'next.self',
    ({ cuesNext }) => cuesNext.has('self'),
    'the authors turn to their own work right after citing it',
  ),
  weighing(
    'next.limits',
    ({ cuesNext }) => cuesNext.has('limits') || cuesNext.has('contrasts'),
    'a caveat or contrast follows its citation',
  ),
  weighing(
    'debt',
    ({ cues, cuesBefore, kind }) =>
      kind !== 'experiments' && cues.has('self') && DEBTS.some((cue) => cuesBefore.has(cue)),
    'the authors say that their work draws on it',
    true,
  ),
  weighing(
    'asSubject',
    ({ before, marker }) =>
      /(^|et al\.?,? ?|\b(in|of|by|from|to|with) )$/i.test(before.slice(-12)) || /^\p{Lu}[^;]*[([]\d/u.test(marker),
    'spoken of directly, not only in passing',
    true,
  ),
];
