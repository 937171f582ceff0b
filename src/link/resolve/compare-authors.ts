import { distance } from 'fastest-levenshtein';
import type { Profile } from './profile.js';

/** `same`: most of the shorter list is in the other. `some`: less than that. `unknown`: one list is empty. */
export type AuthorAgreement = 'same' | 'some' | 'none' | 'unknown';

export function compareAuthors(a: Profile, b: Profile): AuthorAgreement {
  if (a.families.length === 0 || b.families.length === 0) return 'unknown';
  const shared = Math.min(countShared(a, b), b.families.length);
  if (shared === 0) return 'none';
  const share = shared / Math.min(a.families.length, b.families.length);
  return (sameFirstAuthor(a, b) ? share >= 0.5 : share > 0.6) ? 'same' : 'some';
}

export function sameFirstAuthor(a: Profile, b: Profile): boolean {
  return a.names.length > 0 && b.names.length > 0 && sameAuthor(a.names[0], b.names[0]);
}

/** The edit distance between two author lists, from 0 to 1, whatever their order. */
export function authorDistance(a: Profile, b: Profile): number {
  const [left, right] = [a, b].map(({ families }) => families.toSorted().join(' '));
  return distance(left, right) / Math.max(1, left.length, right.length);
}

function countShared(a: Profile, b: Profile): number {
  return a.names.filter((name) => b.names.some((other) => sameAuthor(name, other))).length;
}

/** Parsers swap given and family names, so a family name may match any part of the other name. */
function sameAuthor(a: readonly string[], b: readonly string[]): boolean {
  if (b.includes(a[0]) || a.includes(b[0])) return true;
  const shorter = Math.min(a[0].length, b[0].length);
  return shorter >= 5 && distance(a[0], b[0]) <= (shorter >= 8 ? 2 : 1);
}
