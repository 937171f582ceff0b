import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { HeadwaterError, messageOf } from '../../errors.js';
import { encoderSchema } from '../encoder/encoder.js';
import { COLUMNS, FEATURE_VERSION } from '../features/feature-table.js';
import { listModelSchema } from './list-model.js';
import { rowsSchema } from './rows-schema.js';
import { treeSchema } from './tree-dump.js';

const BUNDLE_FORMAT = 1;
const COLUMN_NAMES = COLUMNS.map(({ name }) => name);

/** The trees read the engine's columns, then the wording model's score and its gap to the paper's best. */
export const TREE_INPUTS = COLUMNS.length + 2;

const headSchema = z.object({
  format: z.int(),
  features: z.object({ version: z.int(), names: z.array(z.string()) }),
});

const rerankerSchema = z.object({
  weights: z.object({ trees: z.number(), list: z.number(), encoder: z.number() }),
  list: listModelSchema,
  encoder: encoderSchema,
});

/** What `standard` adds to the trees. `columns` has the engine's column for each of the list model's inputs. */
export type Reranker = z.infer<typeof rerankerSchema> & { readonly columns: readonly number[] };

const termsSchema = rowsSchema<[term: string, idf: number, weight: number]>(
  3,
  (row) => typeof row[0] === 'string' && Number.isFinite(row[1]) && Number.isFinite(row[2]),
);

const bundleSchema = z.object({
  id: z.string(),
  profile: z.string(),
  wording: z.object({ intercept: z.number(), terms: termsSchema }),
  members: z.array(z.object({ name: z.string(), weight: z.number(), bias: z.number(), trees: z.array(treeSchema) })),
  reranker: rerankerSchema.optional(),
  calibration: z.object({ slope: z.number().positive(), rivalry: z.number(), intercept: z.number() }),
  sourceThreshold: z.number(),
});

export type Bundle = Omit<z.infer<typeof bundleSchema>, 'reranker'> & { readonly reranker?: Reranker };

export function readBundle(folder: string): Bundle {
  const path = join(folder, 'bundle.json');
  const refusal = (why: string, cause?: unknown): HeadwaterError =>
    new HeadwaterError('BUNDLE_MISMATCH', `The model ${path} cannot be used: ${why}`, { cause });
  const checked = <T>(schema: z.ZodType<T>, json: unknown): T => {
    const { data, error } = schema.safeParse(json);
    if (error) throw refusal(`${error.issues[0].message} at ${error.issues[0].path.join('.')}.`, error);
    return data;
  };

  let json: unknown;
  try {
    json = JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw refusal(messageOf(cause), cause);
  }
  const { format, features } = checked(headSchema, json);
  if (format !== BUNDLE_FORMAT)
    throw refusal(`it has format ${format}, and this release reads format ${BUNDLE_FORMAT}.`);
  const difference = featureDifference(features);
  if (difference) throw refusal(`its features are not the engine's (${difference}). Train it again with this release.`);
  const bundle = checked(bundleSchema, json);

  // A bundle may read any of the engine's columns in any order, so a release that adds one leaves it valid.
  const columns = features.names.map((name) => COLUMN_NAMES.indexOf(name));
  const inputs = [...columns, COLUMNS.length, COLUMNS.length + 1];
  for (const split of bundle.members.flatMap(({ trees }) => trees.flatMap(({ splits }) => splits))) {
    if (split[0] >= inputs.length) throw refusal(`a tree reads column ${split[0]}, which it does not name.`);
    split[0] = inputs[split[0]];
  }
  return { ...bundle, reranker: bundle.reranker && { ...bundle.reranker, columns } };
}

function featureDifference({ version, names }: z.infer<typeof headSchema>['features']): string | undefined {
  if (version !== FEATURE_VERSION) return `version ${version}, not ${FEATURE_VERSION}`;
  const unknown = names.find((name) => !COLUMN_NAMES.includes(name));
  return unknown === undefined ? undefined : `"${unknown}" is unknown`;
}
