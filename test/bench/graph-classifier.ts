import { Random } from '../../src/link/graph/random.js';
import { shuffled } from './graph-streams.js';

export interface Example {
  readonly vector: Float32Array;
  readonly label: number;
}

const FOLDS = 5;
const EPOCHS = 30;
const FIRST_RATE = 0.05;

/** One row of weights for each class, with the intercept last. */
type Weights = Float64Array[];

function logits(weights: Weights, vector: Float32Array): number[] {
  return weights.map((row) => {
    let sum = row[vector.length];
    for (let i = 0; i < vector.length; i++) sum += row[i] * vector[i];
    return sum;
  });
}

/** Multinomial logistic regression by stochastic gradient descent, with the L2 penalty of scikit-learn's C = 1. */
function train(examples: readonly Example[], random: Random): Weights {
  const classes = 1 + examples.reduce((most, { label }) => Math.max(most, label), 0);
  const weights = Array.from({ length: classes }, () => new Float64Array(examples[0].vector.length + 1));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = FIRST_RATE * (1 - epoch / EPOCHS) ** 2;
    const decay = 1 - rate / examples.length;
    for (const index of shuffled(examples.length, random)) {
      const { vector, label } = examples[index];
      const odds = logits(weights, vector).map(Math.exp);
      const total = odds.reduce((sum, value) => sum + value);
      weights.forEach((row, candidate) => {
        const step = rate * (Number(candidate === label) - odds[candidate] / total);
        for (let i = 0; i < vector.length; i++) row[i] = row[i] * decay + step * vector[i];
        row[vector.length] += step;
      });
    }
  }
  return weights;
}

/** The share of examples that a logistic regression gets right, each from the four folds that it is not in. */
export function fiveFoldAccuracy(examples: readonly Example[], seed: number): number {
  const random = new Random(seed);
  const folds = shuffled(examples.length, random).map((place) => place % FOLDS);
  let right = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const training = examples.filter((_, index) => folds[index] !== fold);
    const weights = train(training, random);
    for (const { vector, label } of examples.filter((_, index) => folds[index] === fold)) {
      const scores = logits(weights, vector);
      if (scores.indexOf(Math.max(...scores)) === label) right++;
    }
  }
  return right / examples.length;
}
