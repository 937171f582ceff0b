import type { Context } from '../text/contexts.js';
import { termsOf, weightOf } from '../text/wording.js';
import type { Bundle } from './bundle.js';

/** A TF-IDF logistic model of what a paper says around an entry's markers. */
export class WordingModel {
  private readonly indexes: ReadonlyMap<string, number>;
  private readonly idf: Float64Array;
  private readonly weights: Float64Array;
  private readonly intercept: number;
  /** A context serves each entry of its bracket, and is scored again as evidence. */
  private readonly knownTerms = new WeakMap<Context, number[]>();
  /** All zero between calls. */
  private readonly amounts: Float64Array;

  constructor({ terms, intercept }: Bundle['wording']) {
    this.indexes = new Map(terms.map(([term], index) => [term, index]));
    this.idf = new Float64Array(terms.map(([, idf]) => idf));
    this.weights = new Float64Array(terms.map(([, , weight]) => weight));
    this.intercept = intercept;
    this.amounts = new Float64Array(terms.length);
  }

  /** In log-odds. */
  score(contexts: readonly Context[]): number {
    const { amounts } = this;
    const present: number[] = [];
    for (const context of contexts) {
      for (const term of this.termsIn(context)) {
        if (amounts[term] === 0) present.push(term);
        amounts[term] += weightOf(context);
      }
    }
    let total = 0;
    let squares = 0;
    for (const term of present) {
      const value = Math.log1p(amounts[term]) * this.idf[term];
      total += value * this.weights[term];
      squares += value * value;
      amounts[term] = 0;
    }
    // The added 1 keeps a passing mention, whose amounts are all small, from being scaled up to a full one.
    return this.intercept + total / Math.sqrt(squares + 1);
  }

  private termsIn(context: Context): number[] {
    let terms = this.knownTerms.get(context);
    if (!terms) {
      terms = termsOf(context)
        .map((term) => this.indexes.get(term) ?? -1)
        .filter((index) => index >= 0);
      this.knownTerms.set(context, terms);
    }
    return terms;
  }
}
