import type { DraftEntry } from '../draft.js';
import type { NumberStyle, PrintedNumbers } from './printed-numbers.js';

/** A marker with one known target. */
export interface Example {
  readonly entry: number;
  readonly printed: PrintedNumbers | undefined;
}

/** A style counts as the paper's own when this share of its targeted markers is in it. */
const STYLE_SHARE = 0.2;
/** How many known numbers must agree before the numbering is extended past the first or last of them. */
const AGREEMENT = 3;

/** Which entry each printed number stands for in one paper. Numbers often aren't positions: entries get lost or split. */
export class Numbering {
  private readonly entryByNumber = new Map<number, number | undefined>();
  private readonly numbered = new Set<number>();
  private readonly styles = new Set<NumberStyle>();
  private readonly anchors: readonly { number: number; offset: number }[];

  constructor(
    private readonly entries: readonly DraftEntry[],
    examples: readonly Example[],
  ) {
    this.learn(
      examples.flatMap(({ entry, printed }) => (printed?.numbers.length === 1 ? [[printed.numbers[0], entry]] : [])),
    );
    this.learn(
      entries.flatMap(({ label = '' }, entry) =>
        /^\W?\d{1,4}\W?$/.test(label) ? [[Number(label.replace(/\D/g, '')), entry]] : [],
      ),
    );
    this.learn(
      examples.flatMap(({ entry, printed }) =>
        printed && !this.numbered.has(entry) ? [[printed.numbers[0], entry]] : [],
      ),
    );
    this.anchors = [...this.entryByNumber]
      .flatMap(([number, entry]) => (entry === undefined ? [] : { number, offset: entry - number }))
      .sort((a, b) => a.number - b.number);
    for (const style of ['square', 'round', 'bare'] as const) {
      const count = examples.filter(({ printed }) => printed?.style === style).length;
      if (count > 0 && count >= examples.length * STYLE_SHARE) this.styles.add(style);
    }
    if (examples.length === 0) this.styles.add('square');
  }

  /** Whether the paper cites in this style. Where it doesn't, `(3)` is an equation and `[1, 2]` an interval. */
  uses(style: NumberStyle): boolean {
    return this.styles.has(style);
  }

  entryOf(number: number): number | undefined {
    if (!this.entryByNumber.has(number)) this.entryByNumber.set(number, this.infer(number));
    return this.entryByNumber.get(number);
  }

  /** Whether the document itself gives this entry a number. */
  isNumbered(entry: number): boolean {
    return this.numbered.has(entry);
  }

  /** Takes `[number, entry]` votes for numbers not yet known. A tie leaves the number without an entry. */
  private learn(votes: readonly (readonly number[])[]): void {
    const tallies = new Map<number, Map<number, number>>();
    for (const [number, entry] of votes) {
      if (this.entryByNumber.has(number)) continue;
      const tally = tallies.get(number) ?? new Map<number, number>();
      tallies.set(number, tally.set(entry, (tally.get(entry) ?? 0) + 1));
    }
    for (const [number, tally] of tallies) {
      const [[entry, count], runnerUp] = [...tally].sort((a, b) => b[1] - a[1]);
      const clear = runnerUp?.[1] !== count;
      this.entryByNumber.set(number, clear ? entry : undefined);
      if (clear) this.numbered.add(entry);
    }
  }

  /** Counts on from the nearest known numbers, provided that they agree. With none, numbers are positions. */
  private infer(number: number): number | undefined {
    const above = this.anchors.findIndex((anchor) => anchor.number > number);
    const nearest =
      above < 0
        ? this.anchors.slice(-AGREEMENT)
        : above === 0
          ? this.anchors.slice(0, AGREEMENT)
          : this.anchors.slice(above - 1, above + 1);
    const offset = nearest[0]?.offset ?? -1;
    if (nearest.some((anchor) => anchor.offset !== offset)) return undefined;
    const entry = number + offset;
    return entry >= 0 && entry < this.entries.length && !this.numbered.has(entry) ? entry : undefined;
  }
}
