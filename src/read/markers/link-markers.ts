import type { Draft, DraftEntry, Span } from '../draft.js';
import { enforce } from '../limits.js';
import { AuthorIndex } from './author-index.js';
import { findBrackets } from './brackets.js';
import { type Example, Numbering } from './numbering.js';
import { readNames } from './printed-names.js';
import { between, isMathematics, isRange, type PrintedNumbers, readNumbers } from './printed-numbers.js';

export interface LinkedBracket extends Span {
  /** Indexes of the entries it cites, each once. */
  readonly entries: readonly number[];
  readonly unlinkedMarkers: number;
}

interface Reading extends Span {
  readonly targets: readonly number[];
  readonly printed: PrintedNumbers | undefined;
}

interface ReadBracket extends Span {
  readonly readings: readonly Reading[];
}

/** By how many entries a range may be longer or shorter than its numbers say, and still be believed. */
const RANGE_SLACK = 2;

/** The brackets of each block. A marker's target is trusted; without one, it is linked by what it prints. */
export function linkMarkers(draft: Draft): LinkedBracket[][] {
  const blocks = readBrackets(draft);
  const examples: Example[] = [];
  for (const brackets of blocks) {
    for (const { readings } of brackets) {
      for (const { targets, printed } of readings)
        if (targets.length === 1) examples.push({ entry: targets[0], printed });
    }
  }
  const linker = new Linker(draft.entries, new Numbering(draft.entries, examples));
  let mentions = 0;
  return blocks.map((brackets, block) =>
    brackets.map((bracket) => {
      const linked = linker.link(draft.blocks[block].text, bracket);
      mentions += linked.entries.length;
      enforce('mentions', mentions);
      return linked;
    }),
  );
}

function readBrackets({ entries, blocks }: Draft): ReadBracket[][] {
  const entryById = new Map<string | undefined, number>();
  entries.forEach(({ id }, index) => {
    if (!entryById.has(id)) entryById.set(id, index);
  });
  // Keeps the year in `(2017)` from being read as a number.
  const highest = Math.max(999, 2 * entries.length);
  return blocks.map((block) =>
    findBrackets(block).map((bracket) => ({
      start: bracket.start,
      end: bracket.end,
      readings: bracket.markers.map((marker) => {
        const printed = readNumbers(block.text, marker, bracket);
        return {
          start: marker.start,
          end: marker.end,
          targets: marker.targets.map((id) => entryById.get(id)).filter((entry) => entry !== undefined),
          printed: printed && printed.numbers[0] <= highest ? printed : undefined,
        };
      }),
    })),
  );
}

class Linker {
  private authors: AuthorIndex | undefined;

  constructor(
    private readonly entries: readonly DraftEntry[],
    private readonly numbering: Numbering,
  ) {}

  link(text: string, { start, end, readings }: ReadBracket): LinkedBracket {
    const numeric = !isMathematics(text.slice(start, end));
    const entries = new Set<number>();
    let unlinkedMarkers = 0;
    readings.forEach((reading, index) => {
      const previous = readings[index - 1];
      if (numeric && previous?.printed && reading.printed && isRange(text, previous, reading)) {
        for (const entry of this.inside(previous, reading)) entries.add(entry);
      }
      const cited = !reading.printed ? this.byName(text, reading) : numeric ? this.byNumber(reading) : reading.targets;
      if (cited.length === 0) unlinkedMarkers++;
      for (const entry of cited) entries.add(entry);
    });
    return { start, end, entries: [...entries], unlinkedMarkers };
  }

  private byNumber(reading: Reading): readonly number[] {
    const { targets } = reading;
    if (targets.length > 1 && targets.length >= (reading.printed?.numbers.length ?? 0)) return targets;
    const found = this.numbersOf(reading).map((number) => this.numbering.entryOf(number));
    const others = targets.length > 0 && !found.includes(targets[0]) ? found.slice(1) : found;
    return [...targets, ...others.filter((entry) => entry !== undefined)];
  }

  private byName(text: string, reading: Reading): readonly number[] {
    if (reading.targets.length > 0) return reading.targets;
    return readNames(text, reading).flatMap((citation) => {
      this.authors ??= new AuthorIndex(this.entries);
      return this.authors.entryOf(citation) ?? [];
    });
  }

  /** The entries strictly inside a range whose ends are two markers. */
  private inside(from: Reading, to: Reading): number[] {
    const low = this.numbersOf(from).at(-1);
    const high = this.numbersOf(to).at(0);
    if (low === undefined || high === undefined) return [];
    const found = between(low, high).map((number) => this.numbering.entryOf(number));
    const known = found.filter((entry) => entry !== undefined);
    if (known.length === found.length) return known;
    const first = this.numbering.entryOf(low);
    const last = this.numbering.entryOf(high);
    if (first === undefined || last === undefined || Math.abs(last - first - (high - low)) > RANGE_SLACK) return known;
    return [...known, ...between(first, last).filter((entry) => !this.numbering.isNumbered(entry))];
  }

  private numbersOf({ targets, printed }: Reading): readonly number[] {
    return printed && (targets.length > 0 || this.numbering.uses(printed.style)) ? printed.numbers : [];
  }
}
