import { linkPaper } from '../../src/link/link-paper.js';
import { LinkState } from '../../src/link/link-state.js';
import { parsePaper } from '../../src/read/parse-paper.js';
import { toReadPaper } from '../../src/read/read-paper.js';
import { type FictionalPaper, tei } from '../fixtures/tei.js';

export function readPaper(paper: FictionalPaper | string, origin = 'main.xml') {
  return toReadPaper({ key: 'main', origin }, parsePaper(Buffer.from(typeof paper === 'string' ? paper : tei(paper))));
}

/** Links papers into one new graph, each from its own origin. */
export function linkAll(...papers: (FictionalPaper | string)[]) {
  const state = new LinkState();
  return papers.map((paper, index) => linkPaper(state, readPaper(paper, `origin ${index}`)));
}
