import { labelEntries } from '../eval/pst-labels.js';
import type { Entry } from '../read/paper.js';
import type { MarkedPaper } from './marked-papers.js';

export interface Labels {
  /** The titles of the paper's sources. Training takes every other entry as no source. */
  readonly titles: string[];
  readonly warnings: string[];
}

/** The earlier labels, less those marked wrong, with those marked right. The model's own guesses never become labels. */
export function labelsOf({ paper, ranking, marks }: MarkedPaper, earlier: readonly string[] = []): Labels {
  const entries = new Map(paper.entries.map((entry) => [entry.ref, entry]));
  const marked = (verdict: string): Entry[] =>
    marks.flatMap((mark) => (mark.verdict === verdict ? (entries.get(mark.edge.ref) ?? []) : []));
  const [right, wrong] = [marked('right'), marked('wrong')];
  const named = (some: readonly Entry[], titles: readonly string[]): Entry[] =>
    labelEntries(some, titles).flatMap((isSource, index) => (isSource ? some[index] : []));

  const kept = earlier.filter((title) => named(wrong, [title]).length === 0);
  const titles = [...new Set([...kept, ...right.flatMap(({ title, venue }) => title ?? venue ?? [])])];
  const sources = new Set(named(paper.entries, titles).map(({ ref }) => ref));
  const unmarked = ranking.edges.filter(
    (edge) => edge.source && !sources.has(edge.ref) && !marks.some((mark) => mark.edge === edge),
  );
  const warn = (some: readonly { ref: string }[], fault: string): string[] =>
    some.length > 0 ? [`${fault}: ${some.map(({ ref }) => entries.get(ref)?.title ?? ref).join('; ')}`] : [];
  const untitled = right.filter(({ ref }) => !sources.has(ref));
  const lookalikes = wrong.filter(({ ref }) => sources.has(ref));
  return {
    titles,
    warnings: [
      ...warn(earlier.length > 0 ? [] : unmarked, 'sources that you have not marked count as wrong'),
      ...warn(untitled, 'a label is a title, so untitled entries count as wrong'),
      ...warn(lookalikes, "entries with nearly a source's title count as right"),
    ],
  };
}
