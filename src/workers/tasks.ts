import { type ErrorCode, HeadwaterError, messageOf } from '../errors.js';
import type { LinkedPaper } from '../link/change.js';
import { parsePaper } from '../read/parse-paper.js';
import { type Input, type ReadPaper, toReadPaper } from '../read/read-paper.js';
import { type Refusal, refuse } from '../refusal.js';
import type { Bundle } from '../score/model/bundle.js';
import { rankPaper } from '../score/rank-paper.js';
import type { Ranking } from '../score/ranking.js';
import { type BundleName, findLoaded, loadModels } from './loaded-models.js';

// A paper's faults are returned as refusals. Anything thrown here is no paper's fault, and ends the stream.

export function read(input: Input): ReadPaper | Refusal {
  try {
    return toReadPaper(input, parsePaper(input.bytes));
  } catch (error) {
    return refuse(input.key, error);
  }
}

export async function load({
  folder,
}: {
  folder: string;
}): Promise<Pick<Bundle, 'id' | 'profile' | 'sourceThreshold'> | { code: ErrorCode; problem: string }> {
  try {
    const { id, profile, sourceThreshold } = (await loadModels(folder)).ensemble.bundle;
    return { id, profile, sourceThreshold };
  } catch (error) {
    return { code: error instanceof HeadwaterError ? error.code : 'BUNDLE_MISMATCH', problem: messageOf(error) };
  }
}

let lastRanking: Promise<unknown> = Promise.resolve();

/** One paper at a time, or every queued paper would be unpacked while the first waits for its encoder. */
export function rank({
  paper,
  explained,
  ...name
}: BundleName & { paper: LinkedPaper; explained?: number }): Promise<Ranking | Refusal> {
  const ranking = lastRanking.then(async () => {
    return rankPaper(paper, await findLoaded(name), explained).catch((error: unknown) => refuse(paper.key, error));
  });
  lastRanking = ranking.catch(() => {});
  return ranking;
}

export async function embed({ texts, ...name }: BundleName & { texts: readonly string[] }): Promise<Float32Array[]> {
  const { encoder } = await findLoaded(name);
  return encoder ? Promise.all(texts.map(async (text) => (await encoder.read(text)).embedding)) : [];
}
