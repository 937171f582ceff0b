import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HeadwaterError } from '../errors.js';
import type { LinkedPaper } from '../link/change.js';
import type { Refusal } from '../refusal.js';
import { onWorker } from '../workers/pool.js';
import type { Ranking } from './ranking.js';

export interface ModelOptions {
  /** Only `fast`, trees alone, is shipped. */
  readonly profile?: string;
  /** A folder with a bundle of your own training, to use instead of the shipped one. */
  readonly bundle?: string;
}

export interface Model {
  readonly id: string;
  readonly profile: string;
  rank(paper: LinkedPaper): Promise<Ranking | Refusal>;
}

const SHIPPED = new Map([['fast', fileURLToPath(new URL('../../models/fast', import.meta.url))]]);

/** Loads and checks a model bundle. A profile asked for by name never becomes another. */
export async function loadModel({ profile, bundle }: ModelOptions = {}): Promise<Model> {
  const folder = bundle === undefined ? SHIPPED.get(profile ?? 'fast') : resolve(bundle);
  if (!folder) {
    throw new HeadwaterError(
      'CONFIGURATION',
      `This release has no "${profile}" profile. It has: ${[...SHIPPED.keys()].join(', ')}.`,
    );
  }
  const loaded = await onWorker('load', { folder });
  if ('problem' in loaded) throw new HeadwaterError('BUNDLE_MISMATCH', loaded.problem);
  if (profile !== undefined && loaded.profile !== profile) {
    throw new HeadwaterError(
      'CONFIGURATION',
      `The bundle in ${folder} is of the "${loaded.profile}" profile, not "${profile}".`,
    );
  }
  return { ...loaded, rank: (paper) => onWorker('rank', { folder, id: loaded.id, paper }) };
}
