import type { Bundle } from './bundle.js';

/** A TF-IDF logistic model of what a paper says around an entry's markers. */
export class WordingModel {
  private readonly terms: ReadonlyMap<string, readonly [term: string, idf: number, weight: number]>;
  private readonly intercept: number;

  constructor({ terms, intercept }: Bundle['wording']) {
    this.terms = new Map(terms.map((term) => [term[0], term]));
    this.intercept = intercept;
  }

  /** In log-odds. */
  score(wording: Iterable<readonly [term: string, amount: number]>): number {
    let total = 0;
    let squares = 0;
    for (const [term, amount] of wording) {
      const known = this.terms.get(term);
      if (!known) continue;
      const value = Math.log1p(amount) * known[1];
      total += value * known[2];
      squares += value * value;
    }
    // The added 1 keeps a passing mention, whose amounts are all small, from being scaled up to a full one.
    return this.intercept + total / Math.sqrt(squares + 1);
  }
}
