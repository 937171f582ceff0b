import { serving } from '../web/serving.js';
import { report } from './report.js';

const PAPERS = 300;

const [store] = process.argv.slice(2);
if (!store) throw new Error('Name a store of traced papers: npm run bench:serve -- graph.db');
const site = await serving(['--store', store]);
while (!(await site.get('search?q=a')).complete);

async function milliseconds(...paths: string[]): Promise<number> {
  const start = performance.now();
  for (const path of paths) if ((await site.call(path)).status !== 200) throw new Error(`${path} failed.`);
  return performance.now() - start;
}

// Papers from all over the store, and the hubs, whose pages cost most.
const { papers } = await site.get('status');
const works = (await site.get('top?limit=30')).cited.map(({ work }) => work);
for (let index = 1; index <= PAPERS; index++) {
  works.push((await site.get(`rankings?limit=1&cursor=${1 + Math.ceil((index * papers) / PAPERS)}`)).items[0].paper);
}

const wordsOf = (title: string | null, index: number) => (title ?? 'a').split(' ').slice(0, 1 + (index % 5));
const requests = {
  search: ({ title }, index) => [`search?q=${encodeURIComponent(wordsOf(title, index).join(' '))}`],
  paper: ({ id }) => ['', '/references?limit=10', '/citers?limit=10'].map((part) => `papers/${id}${part}`),
  lineage: ({ id }) => [`papers/${id}/lineage`],
};
console.log(`${papers} papers in the store`);
for (const [name, pathsOf] of Object.entries(requests)) {
  const times: number[] = [];
  for (const [index, work] of works.entries()) times.push(await milliseconds(...pathsOf(work, index)));
  times.sort((a, b) => a - b);
  report(`${name}, median ms`, times[Math.floor(times.length / 2)]);
  report(`${name}, 95th percentile ms`, times[Math.floor(times.length * 0.95)], { atMost: 200 });
}
await site.stop();
