import type { Work } from '../schemas.js';

export function titleOf({ title }: { title: string | null }): string {
  return title ?? 'Untitled work';
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function percent(score: number): string {
  return score < 0.005 ? '<1%' : `${Math.round(100 * score)}%`;
}

export function bylineOf({ authors, venue, year, yearEstimated }: Work, most = 3): string {
  const names = authors.slice(0, most).join(', ') + (authors.length > most ? ' et al.' : '');
  return [names, venue, year && `${yearEstimated ? 'about ' : ''}${year}`].filter(Boolean).join(' · ');
}
