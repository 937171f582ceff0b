import { resolve } from 'node:path';
import { HeadwaterError } from '../errors.js';
import type { LinkedPaper } from '../link/change.js';
import type { Refusal } from '../refusal.js';
import { onWorker } from '../workers/pool.js';
import type { Catalogue } from './catalogue.js';
import type { LlmOptions } from './llm/settings.js';
import { bundleFolder, PROFILES } from './profiles.js';
import type { Ranking } from './ranking.js';

export interface ModelOptions {
  /** `fast`, which is the default, `standard` or `llm`. */
  readonly profile?: string;
  /** A folder with a bundle of your own training, to use instead of the shipped one. */
  readonly bundle?: string;
  /** What the `llm` profile asks. */
  readonly llm?: LlmOptions;
}

export interface Model {
  readonly id: string;
  readonly profile: string;
  /** Only the `llm` profile looks works up in the catalogue. */
  rank(paper: LinkedPaper, catalogue?: Catalogue): Promise<Ranking | Refusal>;
}

/** A bundle's own model, which the LLM stage builds on. */
export interface BundleModel extends Model {
  readonly sourceThreshold: number;
  /** With evidence and reasons for every edge, as a later stage may raise any. */
  explainAll(paper: LinkedPaper): Promise<Ranking | Refusal>;
  /** Empty when the bundle has no encoder. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

/** Loads and checks a model. A profile asked for by name never becomes another. */
export async function loadModel({ profile, bundle, llm }: ModelOptions = {}): Promise<Model> {
  const named = PROFILES.find((each) => each === profile);
  if (profile !== undefined && !named) {
    throw new HeadwaterError('CONFIGURATION', `There is no "${profile}" profile. There are: ${PROFILES.join(', ')}.`);
  }
  if (named === 'llm') {
    const { withLlm } = await import('./llm/llm-model.js');
    return withLlm(await loadBundle(bundle ?? bundleFolder('standard')), llm ?? {});
  }
  const model = await loadBundle(bundle ?? bundleFolder(named ?? 'fast'));
  if (named && model.profile !== named) {
    const message = `The bundle in ${bundle} is of the "${model.profile}" profile, not "${named}".`;
    throw new HeadwaterError('CONFIGURATION', message);
  }
  return model;
}

export async function loadBundle(path: string): Promise<BundleModel> {
  const folder = resolve(path);
  const loaded = await onWorker('load', { folder });
  if ('problem' in loaded) throw new HeadwaterError(loaded.code, loaded.problem);
  const { id } = loaded;
  return {
    ...loaded,
    rank: (paper) => onWorker('rank', { folder, id, paper }),
    explainAll: (paper) => onWorker('rank', { folder, id, paper, explained: paper.citations.length }),
    embed: (texts) => onWorker('embed', { folder, id, texts }),
  };
}
