import { join } from 'node:path';
import { pipe } from 'rxjs';
import { pullThrough } from '../../src/flow/pull-through.js';
import { type Input, isRefusal, link, loadModel, openStore, read, trace } from '../../src/index.js';
import { PAPERS_IN_FLIGHT } from '../../src/pipeline.js';
import { scratch } from '../cli/program.js';
import { startNeo4j } from '../services/private-servers.js';
import { FictionalField } from './fictional-field.js';
import { report } from './report.js';

const USUAL_ENTRIES = 45;
const model = await loadModel({ profile: 'fast' });
let written = 0;
const keyed = (bytes: Buffer): Input => ({ key: String(++written), bytes });

async function measure(name: string, location: string): Promise<void> {
  const [field, store] = [new FictionalField(), await openStore(location)];

  /** The graph is filled by `read` and `link`, with papers that have next to no text. */
  async function growTo(works: number): Promise<void> {
    function* papers(): Generator<Input> {
      while (field.works.length < works) yield keyed(field.paper(field.bibliography(USUAL_ENTRIES), false));
    }
    for await (const linked of pullThrough(papers(), pipe(read(), link(store)), PAPERS_IN_FLIGHT)) {
      if (isRefusal(linked)) throw new Error(JSON.stringify(linked));
    }
  }

  /** The whole pipeline. The clock starts once a first paper is through, and so the writer is loaded. */
  async function msPerPaper(count: number, bibliography: () => number[]): Promise<number> {
    const [first, ...rest] = Array.from({ length: count + 1 }, () => keyed(field.paper(bibliography())));
    let loaded = () => {};
    async function* papers(): AsyncGenerator<Input> {
      const through = new Promise<void>((resolve) => (loaded = resolve));
      yield first;
      await through;
      yield* rest;
    }
    const times: number[] = [];
    for await (const ranking of trace(papers(), { store, model })) {
      if (isRefusal(ranking)) throw new Error(JSON.stringify(ranking));
      times.push(performance.now());
      loaded();
    }
    return (times[count] - times[0]) / count;
  }

  const usual = () => field.bibliography(USUAL_ENTRIES);
  await msPerPaper(500, usual);
  await growTo(100_000);
  const small = await msPerPaper(1000, usual);
  report(`${name}, 100,000 works: ms a paper`, small);
  await growTo(1_000_000);
  const large = await msPerPaper(1000, usual);
  report(`${name}, 1,000,000 works: as a multiple of that`, large / small, { atMost: 1.5 });
  const tenfold = await msPerPaper(100, () => field.bibliography(10 * USUAL_ENTRIES));
  report(`${name}: a paper ten times the size, as a multiple of the usual`, tenfold / large, { atMost: 12 });
  const hubs = field.hubs(50);
  report(`${name}: a paper that cites the 50 biggest hubs`, (await msPerPaper(300, () => hubs)) / large, { atMost: 3 });
  await store.close();
}

const [only] = process.argv.slice(2);
const folder = scratch((remove) => process.on('exit', remove));
if (only !== 'neo4j') await measure('SQLite', join(folder, 'graph.db'));
if (only !== 'sqlite') {
  const neo4j = await startNeo4j();
  await measure('Neo4j', neo4j.address).finally(() => neo4j.dispose());
}
