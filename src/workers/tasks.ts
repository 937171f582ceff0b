import { messageOf } from '../errors.js';
import type { LinkedPaper } from '../link/change.js';
import { parsePaper } from '../read/parse-paper.js';
import { type Input, type ReadPaper, toReadPaper } from '../read/read-paper.js';
import { type Refusal, refuse } from '../refusal.js';
import { type Bundle, readBundle } from '../score/model/bundle.js';
import { Ensemble } from '../score/model/ensemble.js';
import { rankPaper } from '../score/rank-paper.js';
import type { Ranking } from '../score/ranking.js';

// A paper's faults are returned as refusals. Anything thrown here is no paper's fault, and ends the stream.

const ensembles = new Map<string, Ensemble>();

function loadEnsemble(folder: string): Ensemble {
  const ensemble = new Ensemble(readBundle(folder));
  ensembles.set(`${folder} ${ensemble.bundle.id}`, ensemble);
  return ensemble;
}

export function read(input: Input): ReadPaper | Refusal {
  try {
    return toReadPaper(input, parsePaper(input.bytes));
  } catch (error) {
    return refuse(input.key, error);
  }
}

export function load({
  folder,
}: {
  folder: string;
}): Pick<Bundle, 'id' | 'profile' | 'sourceThreshold'> | { problem: string } {
  try {
    const { id, profile, sourceThreshold } = loadEnsemble(folder).bundle;
    return { id, profile, sourceThreshold };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function rank({ folder, id, paper }: { folder: string; id: string; paper: LinkedPaper }): Ranking | Refusal {
  const ensemble = ensembles.get(`${folder} ${id}`) ?? loadEnsemble(folder);
  if (ensemble.bundle.id !== id) throw new Error(`The model in ${folder} was replaced while in use.`);
  try {
    return rankPaper(paper, ensemble);
  } catch (error) {
    return refuse(paper.key, error);
  }
}
