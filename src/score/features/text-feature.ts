import type { Candidate } from '../text/candidates.js';

export interface TextFeature {
  readonly name: string;
  /** NaN stands for unknown. */
  readonly compute: (candidate: Candidate) => number;
  /** Whether the trees also get its rank and z-score within the bibliography. */
  readonly relative?: true;
  /** Its sentence for users, when its value makes one true. */
  readonly reason?: (value: number, candidate: Candidate) => string | false;
}

export function times(count: number): string {
  return ['never', 'once', 'twice'][count] ?? `${count} times`;
}
