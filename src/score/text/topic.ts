/** A TF-IDF vector over a paper's stems. */
export class Topic {
  /** By stem, made when other topics are first compared with this one. */
  private byStem?: ReadonlyMap<number, number>;

  constructor(
    readonly stems: readonly number[],
    private readonly weights: readonly number[],
    private readonly length: number,
  ) {}

  /** NaN when either text is missing. It is quickest to ask the topic that many are compared with. */
  cosine(other: Topic): number {
    if (this.stems.length === 0 || other.stems.length === 0) return Number.NaN;
    this.byStem ??= this.index();
    let total = 0;
    for (let index = 0; index < other.stems.length; index++) {
      total += other.weights[index] * (this.byStem.get(other.stems[index]) ?? 0);
    }
    return total / (this.length * other.length);
  }

  private index(): Map<number, number> {
    const byStem = new Map<number, number>();
    for (let index = 0; index < this.stems.length; index++) byStem.set(this.stems[index], this.weights[index]);
    return byStem;
  }
}
