import { Encoder } from '../score/encoder/encoder.js';
import { readBundle } from '../score/model/bundle.js';
import { Ensemble } from '../score/model/ensemble.js';
import type { Models } from '../score/rank-paper.js';
import { throughGate } from './native-gate.js';

export interface BundleName {
  readonly folder: string;
  readonly id: string;
}

/** This worker's own. */
const loaded = new Map<string, Models>();

export async function loadModels(folder: string): Promise<Models> {
  const bundle = readBundle(folder);
  const key = `${folder} ${bundle.id}`;
  const known = loaded.get(key);
  if (known) return known;
  const settings = bundle.reranker?.encoder;
  const encoder = settings && (await throughGate(() => Encoder.load(folder, settings)));
  const models: Models = {
    ensemble: new Ensemble(bundle),
    encoder: encoder && { read: (text) => throughGate(() => encoder.read(text)) },
  };
  loaded.set(key, models);
  return models;
}

export async function findLoaded({ folder, id }: BundleName): Promise<Models> {
  const models = loaded.get(`${folder} ${id}`) ?? (await loadModels(folder));
  if (models.ensemble.bundle.id !== id) throw new Error(`The model in ${folder} was replaced while in use.`);
  return models;
}
