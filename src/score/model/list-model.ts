import { z } from 'zod';
import { mean, sum } from '../../numbers.js';

const LIMIT = 4;

/** A row for each output: its weights, then its bias. */
const layerSchema = z.array(z.array(z.number()));

export const listModelSchema = z.object({
  centres: z.array(z.number()),
  scales: z.array(z.number().positive()),
  networks: z.array(z.object({ direct: layerSchema, hidden: layerSchema, compared: layerSchema, output: layerSchema })),
});

export type ListModel = z.infer<typeof listModelSchema>;

/**
 * Scores each entry beside a summary of the paper's strongest ones, and returns the logarithm of its share.
 * `columns` says where in a row each of the model's inputs stands.
 */
export function scoreList(model: ListModel, columns: readonly number[], rows: readonly Float32Array[]): number[] {
  const inputs = rows.map((row) =>
    columns.map((column, input) => {
      const squashed = Math.sign(row[column]) * Math.log1p(Math.abs(row[column]));
      return Math.max(-LIMIT, Math.min(LIMIT, (squashed - model.centres[input]) / model.scales[input])) || 0;
    }),
  );
  const byNetwork = model.networks.map((network) => run(network, inputs));
  const scores = inputs.map((_, entry) => mean(byNetwork, (each) => each[entry]));
  const logTotal = Math.log(sum(scores, Math.exp));
  return scores.map((score) => score - logTotal);
}

function run(network: ListModel['networks'][number], inputs: readonly number[][]): number[] {
  const direct = inputs.map((input) => apply(network.direct, input)[0]);
  const hidden = inputs.map((input) => apply(network.hidden, input).map(relu));
  const odds = direct.map(Math.exp);
  const total = sum(odds, (each) => each);
  const entries = [...inputs.keys()];
  const rivals = network.hidden.map((_, unit) => sum(entries, (entry) => odds[entry] * hidden[entry][unit]) / total);
  return hidden.map(
    (own, entry) => direct[entry] + apply(network.output, apply(network.compared, own.concat(rivals)).map(relu))[0],
  );
}

function apply(layer: readonly number[][], input: readonly number[]): number[] {
  return layer.map((weights) => {
    let total = weights[input.length];
    for (let index = 0; index < input.length; index++) total += weights[index] * input[index];
    return total;
  });
}

function relu(value: number): number {
  return Math.max(0, value);
}
