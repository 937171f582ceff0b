import type { Match, Work } from '../change.js';
import { authorDistance, compareAuthors, sameFirstAuthor } from './compare-authors.js';
import { compareTitles, titleSimilarity, titlesAgree, titleWeight } from './compare-titles.js';
import { type Profile, profileOf } from './profile.js';
import type { WorkIndex } from './work-index.js';

export interface Found {
  readonly work: Work;
  readonly match: Match;
}

/** A shorter title is one that unrelated works often share. */
const DISTINCTIVE_TITLE = 26;
/** Titles that one author uses again and again. */
const RECURRING_TITLE =
  /^(?:guest|chairs?|editors?|editorial|authors?|annual|book|personal|private|introduction|preface|foreword|letters?|messages?|notes?|reviews?|reports?|index|communication|from|to|the|special|issue|reply|discussion|comments?|conclusions?)+$/;

/** Tries identifiers, then the exact title, then a fuzzy one. `allowed` can rule a work out. */
export function findWork(
  index: WorkIndex,
  profile: Profile,
  allowed: (work: Work) => boolean = () => true,
): Found | undefined {
  return (
    findExact(profile, index.exactCandidates(profile).filter(allowed)) ??
    closest(profile, index.fuzzyCandidates(profile).filter(allowed).map(toCandidate), 'fuzzy', matchesFuzzily)
  );
}

export function findExact(profile: Profile, works: readonly Work[]): Found | undefined {
  const candidates = works.map(toCandidate);
  return (
    closest(profile, candidates, 'doi', (a, b) => a.doi !== undefined && a.doi === b.doi && confirmsId(a, b)) ??
    closest(profile, candidates, 'arxiv', (a, b) => a.arxiv !== undefined && a.arxiv === b.arxiv && confirmsId(a, b)) ??
    closest(profile, candidates, 'title', matchesByTitle)
  );
}

interface Candidate {
  readonly work: Work;
  readonly profile: Profile;
}

function toCandidate(work: Work): Candidate {
  return { work, profile: profileOf(work) };
}

function closest(
  profile: Profile,
  candidates: readonly Candidate[],
  match: Match,
  matches: (a: Profile, b: Profile) => boolean,
): Found | undefined {
  const gap = ({ profile: other }: Candidate): number =>
    1 - titleSimilarity(profile, other) + authorDistance(profile, other) + 0.1 * (yearGap(profile, other) ?? 1);
  const [best] = candidates
    .filter((candidate) => matches(profile, candidate.profile))
    .sort((a, b) => gap(a) - gap(b) || a.work.node - b.work.node);
  return best && { work: best.work, match };
}

function yearGap(a: Profile, b: Profile): number | undefined {
  return a.year === undefined || b.year === undefined ? undefined : Math.abs(a.year - b.year);
}

/** Parsers attach identifiers to the wrong entry, so one is never trusted alone against other evidence. */
function confirmsId(a: Profile, b: Profile): boolean {
  if (a.title && b.title) return a.title === b.title || (titlesAgree(a, b) && compareAuthors(a, b) !== 'none');
  return Boolean(a.title || b.title) && ['same', 'unknown'].includes(compareAuthors(a, b));
}

function matchesByTitle(a: Profile, b: Profile): boolean {
  if (!a.title || a.title !== b.title) return false;
  const authors = compareAuthors(a, b);
  const gap = yearGap(a, b);
  if (RECURRING_TITLE.test(a.title)) return authors === 'same' && gap === 0;
  if (titleWeight(a) < DISTINCTIVE_TITLE) {
    if (authors === 'unknown') return gap === 0 || (a.words.length >= 3 && gap === undefined);
    return authors === 'same' && (gap ?? 0) <= 3;
  }
  return authors !== 'none' && (gap ?? 0) <= (authors === 'same' ? 10 : 2);
}

function matchesFuzzily(a: Profile, b: Profile): boolean {
  const authors = compareAuthors(a, b);
  const gap = yearGap(a, b) ?? 0;
  if (a.title === b.title || authors === 'none' || gap > 2) return false;
  if (a.arxiv && b.arxiv && a.arxiv !== b.arxiv) return false;
  const long = Math.min(titleWeight(a), titleWeight(b)) >= 40;
  const difference = compareTitles(a, b);
  if (difference === undefined) return false;
  if (difference === 'spelling') return authors === 'same' || (long && gap <= 1);
  if (gap > 1 || (a.doi && b.doi && a.doi !== b.doi)) return false;
  if (authors === 'unknown') return difference === 'extension' && long;
  return authors === 'same' && (long || sameFirstAuthor(a, b));
}
