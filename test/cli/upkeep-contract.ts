import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/index.js';
import { browserOf } from '../../src/store/browse/open-browser.js';
import { DBLP, OPENALEX } from '../fixtures/dumps.js';
import { FAMILY, WORKS } from '../fixtures/family.js';
import { dumpGraph } from '../store/dump-graph.js';
import { headwater, jsonLines, scratch } from './program.js';

/** `import`, `rescore` and `remove` on any store. `newStore` gives an empty one's location. */
export function upkeepContract(newStore: () => Promise<string>): void {
  let cwd: string;
  let location: string;
  beforeEach(async () => {
    location = await newStore();
    const dumps = { 'dumps/dblp.json': JSON.stringify(DBLP), 'dumps/openalex.jsonl': JSON.stringify(OPENALEX) };
    cwd = scratch(onTestFinished, { ...FAMILY, ...dumps });
  });

  async function run(...args: string[]) {
    const result = await headwater([...args, '--store', location], { cwd });
    expect(result).toMatchObject({ status: 0 });
    return result;
  }
  const rows = async (...args: string[]) => jsonLines((await run(...args, '--format=jsonl')).stdout);

  async function withStore<T>(use: (store: Awaited<ReturnType<typeof openStore>>) => Promise<T>) {
    const store = await openStore(location);
    return use(store).finally(() => store.close());
  }

  it.each(['before', 'after'])('merges a catalogue imported %s the papers, and only once', async (when) => {
    if (when === 'before') await run('import', 'dumps');
    const [{ edges }] = await rows('trace', 'papers');
    if (when === 'after') expect((await run('import', 'dumps')).stderr).toContain('1 new, 2 merged');
    const { id } = edges[0].work;
    await withStore(async (store) => {
      expect((await store.describeWorks([id])).get(id)).toMatchObject({
        abstract: DBLP[0].abstract,
        citations: 120,
        venue: { name: 'Waters', citations: 120 },
        authors: [{ name: 'Ida Quill', citations: 150, institution: { name: 'Estuary Institute' } }],
      });
      expect(await store.findSimilarWorks('tidal records, sorted', 1)).toMatchObject([{ id }]);
    });
    const graph = await dumpGraph(location);
    const query = 'MATCH (p:Paper {id: $id})-[:CITES]->(w) RETURN w.title AS title';
    expect(await rows('cypher', query, '--param', `id=${id}`)).toEqual([{ title: DBLP[1].title }]);
    expect((await run('import', 'dumps')).stderr).toContain('3 imported before');
    expect(await dumpGraph(location)).toEqual(graph);
  });

  it('rescores as tracing with that model would, once, and keeps corrections', async () => {
    const [{ paper, edges }] = await rows('trace', 'papers');
    const correction = { paper: paper.id, work: edges[0].work.id, verdict: 'wrong' as const };
    await withStore(async (store) => (await browserOf(store)).saveCorrections([correction]));
    const traced = await headwater(['trace', 'papers', '--profile=standard', '--format=jsonl'], { cwd });
    expect(await rows('rescore', '--profile=standard')).toEqual(jsonLines(traced.stdout));
    expect(await rows('rescore', '--profile=standard')).toEqual([]);
    expect(await rows('corrections')).toMatchObject([{ verdict: 'wrong', work: WORKS.tides.title }]);
  });

  it('removes papers with the works that only they cite, and can trace them again', async () => {
    const titles = async () =>
      (await rows('cypher', 'MATCH (p:Paper) RETURN p.title AS t ORDER BY t')).map(({ t }) => t);
    await run('trace', 'papers');
    const all = await titles();
    const { stderr } = await run('remove', WORKS.lunar.title, WORKS.sparse.title);
    expect(stderr).toContain('It stays as a cited work');
    expect(await titles()).toEqual(all.filter((title) => !/Lunar|moon|tidal/.test(title)));
    expect((await run('export')).stdout.trim().split('\n')).toHaveLength(2);
    expect((await headwater(['remove', WORKS.lunar.title, '--store', location])).status).not.toBe(0);
    await run('trace', 'papers');
    expect(await titles()).toEqual(all);
  });
}
