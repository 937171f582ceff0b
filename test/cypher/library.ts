import type { Work } from '../../src/link/change.js';
import { openStore } from '../../src/store/open-store.js';
import { logged, scored, work } from '../store/history.js';

const quill = { given: 'Ada', family: 'Quill', institutions: ['Tern College'] };
const marsh = { given: 'Ivo', family: 'Marsh' };

const WORKS: Work[] = [
  work(0, { title: 'Counting Waves', year: 1999, authors: [quill], venue: 'Tides' }),
  work(1, { title: 'Introduction', year: 2001 }),
  work(2, { title: 'Introduction', year: 2003 }),
  work(3, { title: 'Wave Grammars', year: 2010, authors: [quill, marsh], venue: 'Tides' }),
  work(4, { title: '1984', year: 2015, authors: [marsh], venue: 'Shoals' }),
  work(5, { title: 'Tidal Parsing: A Re-appraisal', year: 2020 }),
];

/** Each paper, the works it cites, and their scores. From 0.3 a work is a source. */
const PAPERS: [number, number[], number[]][] = [
  [3, [0, 1], [1, 0.125]],
  [4, [3, 0], [0.75, 0.5]],
  [5, [4, 3, 2], [0.875, 0.5, 0.25]],
];

/** Six fictional works, three of them traced. */
export async function writeLibrary(location: string): Promise<void> {
  const store = await openStore(location);
  for (const [index, [paper, cited, scores]] of PAPERS.entries()) {
    const change = logged(index + 1, paper, cited, { created: index === 0 ? WORKS : [] });
    await store.append([change]);
    await store.saveRankings([scored(change, scores)]);
  }
  await store.close();
}
