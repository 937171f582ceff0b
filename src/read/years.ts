import type { Draft } from './draft.js';
import { arxivYear } from './identifiers.js';

const YEAR = /(?<!\d)(?:1[5-9]|20)\d\d(?!\d)/;
/** In a bibliography of `ENOUGH_YEARS` dates, one this far ahead of the rest is a misread page number. */
const OUTLIER_GAP = 5;
const ENOUGH_YEARS = 5;

export function findYear(text: string): number | undefined {
  const match = YEAR.exec(text);
  return match ? Number(match[0]) : undefined;
}

/** The `b` of `2019b`. */
export function findYearSuffix(text: string): string | undefined {
  return /\b(?:19|20)\d\d([a-z])\b/.exec(text)?.[1];
}

/** Undoes a common misreading, in which `arXiv:1906.01234` dates a work to 1906. */
export function correctYear(year: number | undefined, arxiv: string | undefined): number | undefined {
  return arxiv?.startsWith(`${year}.`) ? arxivYear(arxiv) : year;
}

/** The year of the paper's arXiv id, else of its newest plausible reference. */
export function estimateYear({ header, entries, convertedIn = Number.POSITIVE_INFINITY }: Draft): number | undefined {
  if (header.arxiv) return arxivYear(header.arxiv);
  const years = entries
    .flatMap(({ fields }) => fields.year ?? [])
    .filter((year) => year <= convertedIn + 1)
    .sort((a, b) => b - a);
  return years.find((year, index) => years.length - index < ENOUGH_YEARS || year - years[index + 1] <= OUTLIER_GAP);
}
