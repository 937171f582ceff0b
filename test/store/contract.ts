import { afterEach, beforeEach, expect, it } from 'vitest';
import type { Graph } from '../../src/store/graph.js';
import { openStore } from '../../src/store/open-store.js';
import type { Store } from '../../src/store/store.js';
import { collect, fill, history, logged, scored, work } from './history.js';

const ada = { given: 'Ada', family: 'Quill' };
const first = logged(1, 0, [1, 2], {
  created: [
    work(0, { title: 'Tidal Parsing', year: 2020, yearEstimated: true, authors: [ada], venue: 'Proc. Tides' }),
    work(1, { doi: '10.1000/one', arxiv: '1901.00001', authors: [{ given: 'A.', family: 'QUILL' }] }),
    work(2, { title: undefined }),
  ],
});
const revised = logged(2, 0, [2], { replaces: true });

const edgesOf = (graph: Graph, type: string) => graph.edges.filter((edge) => edge.type === type);
const propertiesOf = (graph: Graph, label: string) =>
  graph.nodes.filter((node) => node.label === label).map((node) => node.properties);

/** What every store must do. `openEmpty` gives one with nothing in it. */
export function storeContract(openEmpty: () => Promise<Store>): void {
  let store: Store;
  beforeEach(async () => {
    store = await openEmpty();
  });
  afterEach(() => store.close());

  it('starts empty, and takes empty batches', async () => {
    await store.append([]);
    await store.saveRankings([]);
    expect(await store.lastChange()).toBe(0);
    expect(await store.findChanges([])).toEqual(new Map());
    expect(await store.loadCheckpoint()).toBeUndefined();
    expect(await collect(store.rankings())).toEqual([]);
    expect(await store.readGraph()).toEqual({ nodes: [], edges: [] });
  });

  it('applies a change and its ranking to the graph', async () => {
    await store.append([first]);
    await store.saveRankings([scored(first, [0.75, 0])]);
    const graph = await store.readGraph();
    const cited = { pagerank: 1, traced: false, yearEstimated: false };
    expect(propertiesOf(graph, 'Paper')).toEqual([
      {
        id: 'w0',
        title: 'Tidal Parsing',
        titleKey: 'tidalparsing',
        year: 2020,
        yearEstimated: true,
        pagerank: 1,
        traced: true,
      },
      { id: 'w1', title: 'Work 1', titleKey: 'work1', doi: '10.1000/one', arxiv: '1901.00001', ...cited },
      { id: 'w2', ...cited },
    ]);
    expect(propertiesOf(graph, 'Author')).toEqual([{ id: expect.stringMatching(/^[0-9a-f]{16}$/), name: 'Ada Quill' }]);
    expect(graph.edges.map(({ type, to, properties }) => [type, to, properties])).toEqual([
      ['CITES', 'w1', { ref: 'b0', mentions: 1, match: 'title', score: 0.75, rank: 1 }],
      ['CITES', 'w2', { ref: 'b1', mentions: 2, match: 'title', score: 0, rank: 2 }],
      ['PUBLISHED_IN', propertiesOf(graph, 'Venue')[0].id, {}],
      ['SOURCE', 'w1', { score: 0.75, rank: 1, model: 'trees-1', evidence: ['We build on "b0".'] }],
      ['WROTE', 'w0', { position: 1 }],
      ['WROTE', 'w1', { position: 1 }],
    ]);
  });

  it('gives every entry its own edge, even to one work or to the paper itself', async () => {
    const change = logged(1, 0, [1, 1, 0], { created: [work(0), work(1)] });
    await store.append([change]);
    await store.saveRankings([scored(change, [0.9, 0.8, 0.1])]);
    const graph = await store.readGraph();
    expect(edgesOf(graph, 'CITES').map(({ to, properties }) => [to, properties.rank])).toEqual([
      ['w0', 3],
      ['w1', 1],
      ['w1', 2],
    ]);
    expect(edgesOf(graph, 'SOURCE')).toHaveLength(2);
  });

  it('adds what an updated work lacked, and skips names with no letters', async () => {
    const authors = [{ given: '', family: '?' }, { ...ada, institutions: ['Tern College', 'TERN college', '--'] }, ada];
    const updated = [work(1, { authors: [authors[1]] }), work(2, { authors, venue: '...' })];
    await fill(store, [first, logged(2, 2, [], { updated, pageranks: [[1, 'w1', 1.85]] })], 1);
    const graph = await store.readGraph();
    expect(edgesOf(graph, 'WROTE').map(({ properties }) => properties.position)).toEqual([1, 1, 2]);
    expect(propertiesOf(graph, 'Institution')).toMatchObject([{ name: 'Tern College' }]);
    expect(edgesOf(graph, 'AFFILIATED_WITH')).toHaveLength(1);
    expect(propertiesOf(graph, 'Venue')).toHaveLength(1);
    expect(propertiesOf(graph, 'Paper').slice(1)).toMatchObject([
      { pagerank: 1.85 },
      { title: 'Work 2', traced: true },
    ]);
  });

  it('keeps odd and very long text', async () => {
    const title = `"'); DROP \\ <script> =1 源 🌊 ${'水'.repeat(9000)}`;
    const long = { given: title, family: title, institutions: [title] };
    await store.append([
      logged(1, 0, [], { created: [work(0, { title: `${title}\0\ud800`, authors: [long], venue: title })] }),
    ]);
    expect(propertiesOf(await store.readGraph(), 'Paper')[0].title).toBe(`${title}\ufffd\ufffd`);
  });

  it.each([1, 7, 64])('builds the same graph from batches of %i', async (size) => {
    const changes = history(30);
    const reference = await openStore();
    await fill(reference, changes, 2);
    await fill(store, changes, size);
    expect(await store.readGraph()).toEqual(await reference.readGraph());
    expect(await collect(store.rankings())).toEqual(await collect(reference.rankings()));
    expect(await store.historyAt(30)).toBe(await reference.historyAt(30));
    await reference.close();
  });

  it('reads the log and the rankings back across pages, with every bit of each score', async () => {
    const changes = Array.from({ length: 140 }, (_, node) => logged(node + 1, node, [0], { created: [work(node)] }));
    await fill(store, changes, 70);
    const plain = (log: typeof changes) => log.map(({ change, document }) => [change, [...document]]);
    const rankings = changes.map((change) => scored(change));
    expect(await store.lastChange()).toBe(140);
    expect(plain(await collect(store.changesAfter(12)))).toEqual(plain(changes.slice(12)));
    expect(await collect(store.rankings())).toEqual(rankings);
    const scores = edgesOf(await store.readGraph(), 'CITES').map(({ properties }) => properties.score);
    expect(new Set(scores)).toEqual(new Set(rankings.map(({ ranking }) => ranking.edges[0].score)));
  });

  it('finds the newest change with a digest', async () => {
    const reverted = logged(3, 0, [1, 2], { replaces: true, digest: first.change.digest });
    await store.append([first, revised, reverted]);
    expect(await store.findChanges([first.change.digest, 'unknown'])).toEqual(new Map([['digest 1', reverted.change]]));
  });

  it('ignores a repeated append', async () => {
    await fill(store, [first, revised], 1);
    const before = await store.readGraph();
    await store.append([revised]);
    await store.append([first]);
    expect(await store.readGraph()).toEqual(before);
  });

  it('fences a writer that is behind, ahead or on another history', async () => {
    await store.append([first]);
    const rival = logged(1, 0, [], { created: [work(0)] });
    for (const changes of [[rival], [rival, revised], [logged(3, 0, [])]]) {
      await expect(store.append(changes)).rejects.toMatchObject({ code: 'STALE_WRITER' });
    }
    expect(await store.lastChange()).toBe(1);
  });

  it("drops a replaced paper's edges and ranking, and skips a late ranking of them", async () => {
    await fill(store, [first]);
    await store.append([revised]);
    await store.saveRankings([scored(first), scored(logged(9, 0, [1]))]);
    const graph = await store.readGraph();
    expect(edgesOf(graph, 'CITES').map(({ to, properties }) => [to, properties.score])).toEqual([['w2', undefined]]);
    expect(edgesOf(graph, 'SOURCE')).toEqual([]);
    expect(await collect(store.rankings())).toEqual([]);
  });

  it("replaces a paper's sources when another model ranks it, and never doubles them", async () => {
    await fill(store, [first]);
    const again = scored(first, [0.1, 0.9], 'trees-2');
    await store.saveRankings([again, again]);
    await store.saveRankings([again]);
    expect(edgesOf(await store.readGraph(), 'SOURCE')).toMatchObject([{ to: 'w2', properties: { model: 'trees-2' } }]);
    expect(await collect(store.rankings())).toEqual([again]);
  });

  it('replaces the checkpoint, and keeps the old one when a save is cut short', async () => {
    const wide = Uint8Array.from({ length: 2 ** 21 + 9 }, (_, index) => index % 251).subarray(1);
    await store.saveCheckpoint({ format: 1, number: 1, columns: { old: Uint8Array.of(1) } });
    await store.saveCheckpoint({ format: 2, number: 5, columns: { wide, empty: new Uint8Array(0) } });
    const broken = Object.assign(Uint8Array.of(1), { subarray: () => expect.fail('cut short') });
    await expect(store.saveCheckpoint({ format: 2, number: 6, columns: { wide, broken } })).rejects.toThrow();
    const { format, number, columns = {} } = (await store.loadCheckpoint()) ?? {};
    expect([format, number, Object.keys(columns)]).toEqual([2, 5, ['wide', 'empty']]);
    expect(Buffer.compare(columns.wide, wide)).toBe(0);
    expect(columns.wide.byteOffset).toBe(0);
  });
}
