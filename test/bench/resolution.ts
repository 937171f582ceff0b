import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readFiles } from '../../src/files/read-files.js';
import { pullThrough } from '../../src/flow/pull-through.js';
import { hash32 } from '../../src/hash.js';
import { Memory } from '../../src/link/graph/memory.js';
import { linkPaper } from '../../src/link/link-paper.js';
import { LinkState } from '../../src/link/link-state.js';
import { findWork } from '../../src/link/resolve/find-work.js';
import { profileOf } from '../../src/link/resolve/profile.js';
import { WorkIndex } from '../../src/link/resolve/work-index.js';
import type { Description } from '../../src/read/paper.js';
import { read } from '../../src/read/read.js';
import { isRefusal } from '../../src/refusal.js';
import { requireData } from '../data.js';
import { LABELS, PAPERS, STREAM_ORDER } from './pst.js';
import { report } from './report.js';

function readTable(name: string): Record<string, string>[] {
  return parse(readFileSync(join(requireData(), 'er/dblp-acm', name)), { columns: true });
}

function describe({ title, authors, year, venue }: Record<string, string>): Description {
  const decoded = (text: string): string => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)));
  const names = decoded(authors)
    .split(',')
    .map((name) => name.trim().split(' '))
    .filter(([first]) => /\p{L}/u.test(first));
  return {
    title: decoded(title),
    authors: names.map((parts) => ({ given: parts.slice(0, -1).join(' '), family: parts[parts.length - 1] })),
    year: Number(year),
    venue,
  };
}

/** DBLP's records are the known works, and each of ACM's is resolved against them. */
function measureDblpAcm(): void {
  const index = new WorkIndex(new Memory());
  for (const [node, record] of readTable('DBLP2.csv').entries())
    index.put({ node, id: record.id, ...describe(record) });
  const truth = new Set(readTable('DBLP-ACM_perfectMapping.csv').map(({ idDBLP, idACM }) => `${idDBLP} ${idACM}`));
  const found = readTable('ACM.csv').flatMap((record) => {
    const match = findWork(index, profileOf(describe(record)));
    return match ? [`${match.work.id} ${record.id}`] : [];
  });
  const right = found.filter((pair) => truth.has(pair)).length;
  report('DBLP-ACM precision', right / found.length);
  report('DBLP-ACM recall', right / truth.size);
  report('DBLP-ACM F1', (2 * right) / (found.length + truth.size), { atLeast: 0.96 });
}

/** Streams the corpus, and writes a fixed random sample of its fuzzy merges to `samplePath`, if given. */
async function measureCorpus(samplePath?: string): Promise<void> {
  const state = new LinkState();
  const nodes = new Map<string, number>();
  const cited = new Map<string, Set<number>>();
  const matches = new Map<string, number>();
  const fuzzy: string[] = [];
  const line = ({ title, authors, year }: Description): string =>
    `${title} | ${authors.slice(0, 3).map(({ family }) => family)} | ${year}`;
  for await (const paper of pullThrough(readFiles(STREAM_ORDER.map((name) => join(PAPERS, name))), read(), 64)) {
    if (isRefusal(paper)) throw new Error(paper.message);
    const change = linkPaper(state, paper);
    nodes.set(paper.key, change.paper.node);
    cited.set(paper.key, new Set(change.citations.map(({ node }) => node)));
    for (const [entry, { match, node }] of change.citations.entries()) {
      matches.set(match, (matches.get(match) ?? 0) + 1);
      if (match === 'fuzzy') fuzzy.push(`${line(paper.entries[entry])}\n${line(state.works.get(node))}\n`);
    }
  }
  const labelled: { _id: string; references: string[] }[] = JSON.parse(
    readFileSync(LABELS, 'utf8').replace(/: NaN/g, ': null'),
  );
  const pairs = labelled.flatMap(({ _id, references }) =>
    [...new Set(references)]
      .filter((key) => key !== _id && nodes.has(key))
      .map((key) => cited.get(_id)?.has(nodes.get(key) as number)),
  );
  console.log(`${state.works.size} works; entries by match:`, Object.fromEntries(matches));
  report(`Share linked of ${pairs.length} known citations`, pairs.filter(Boolean).length / pairs.length, {
    atLeast: 0.94,
  });
  if (samplePath)
    writeFileSync(
      samplePath,
      [...new Set(fuzzy)]
        .sort((a, b) => hash32(a) - hash32(b))
        .slice(0, 100)
        .join('\n'),
    );
}

measureDblpAcm();
await measureCorpus(process.argv[2]);
