import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blended, fitWeight, precisionOf } from '../../../src/eval/fit-weight.js';
import { mean, sum } from '../../../src/numbers.js';
import { blend } from '../../../src/score/llm/blend.js';

const ENTRIES = 30;
const scores = Array.from({ length: ENTRIES }, (_, entry) => 0.4 * 0.7 ** entry);
const draws = fc.sample(fc.array(fc.nat(999), { minLength: ENTRIES + 1, maxLength: ENTRIES + 1 }), {
  numRuns: 300,
  seed: 1,
  unbiased: true,
});

/** Papers whose one source is drawn about as their scores say. */
function judgedBy(confidence: (isSource: boolean, chance: number) => number) {
  return draws.map(([pick, ...chances]) => {
    const source = Math.floor(Math.log((pick + 1) / 1000) / Math.log(0.7));
    const sources = scores.map((_, entry) => entry === source);
    return {
      scores,
      sources,
      opinion: new Map(sources.map((is, entry) => [entry, confidence(is, chances[entry] / 999)])),
    };
  });
}

const gain = (cases, weight: number) =>
  mean(cases, (each) => precisionOf(each, blended(each, weight)) - precisionOf(each, scores));

describe('blending', () => {
  it('keeps the expected number of sources', () => {
    const lifted = blend(scores, judgedBy(Number)[0].opinion.set(1, 1).set(0, 0.5), 2).scores;
    expect(lifted[1]).toBeGreaterThan(scores[1]);
    expect(sum(lifted, Number)).toBeCloseTo(sum(scores, Number), 6);
  });

  it.each([
    ['guesses', (_, chance) => chance],
    ['always says yes', () => 1],
    ['is always wrong', (isSource) => Number(!isSource)],
  ])('loses next to nothing to an LLM that %s', (_, confidence) => {
    expect(gain(judgedBy(confidence), 0.7)).toBeGreaterThan(-0.01);
  });

  it('fits a weight to an LLM that knows, and none to one that is wrong', () => {
    const knowing = judgedBy(Number);
    expect(gain(knowing, fitWeight(knowing).weight)).toBeGreaterThan(0.1);
    expect(fitWeight(judgedBy((isSource) => Number(!isSource))).weight).toBe(0);
  });
});
