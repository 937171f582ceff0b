import { expect, it } from 'vitest';
import { runQuery } from '../../src/cypher/run-query.js';
import { dumpGraph } from '../store/dump-graph.js';

const ENDLESS = `MATCH ${[...'abcdefghijklmno'].map((name) => `(${name}:Paper)`).join(', ')}
  WHERE ${[...'abcdefghijklmno'].map((name) => `${name}.year`).join(' + ')} < 0 RETURN count(*) AS n`;

/** The answers that either store must give, once it holds the library. */
export function cypherContract(store: string): void {
  const answer = (query: string, ...parameters: string[]) => runQuery(query, { store, parameters, timeoutMs: 50_000 });
  const rows = async (query: string, ...parameters: string[]) => (await answer(query, ...parameters)).rows;
  const refusal = (words: string) => ({ code: 'QUERY', message: expect.stringContaining(words) });

  it("gives a paper's sources, by its title in any case and punctuation", async () => {
    expect(await answer('sources', 'paper=tidal parsing - a REAPPRAISAL')).toEqual({
      columns: ['rank', 'score', 'title', 'year', 'id', 'evidence'],
      rows: [
        [1, 0.875, '1984', 2015, 'w4', ['We build on "b0".']],
        [2, 0.5, 'Wave Grammars', 2010, 'w3', ['We build on "b1".']],
      ],
    });
    expect(await rows('sources', 'paper=1984')).toHaveLength(2);
  });

  it('gives its lineage, and what it inspired', async () => {
    expect(await rows('lineage', 'paper=w5')).toEqual([
      [1, 0.875, '1984', 2015, 'w4'],
      [1, 0.65625, 'Wave Grammars', 2010, 'w3'],
      [2, 0.65625, 'Counting Waves', 1999, 'w0'],
    ]);
    expect(await rows('lineage', 'paper=w5', 'depth=1')).toHaveLength(2);
    expect(await rows('inspired', 'paper=w3')).toEqual([
      [0.75, 1, '1984', 2015, 'w4'],
      [0.5, 2, 'Tidal Parsing: A Re-appraisal', 2020, 'w5'],
    ]);
  });

  it('finds the strongest path, not the shortest, from either end', async () => {
    const path = await rows('strongest-path', 'from=w5', 'to=Counting Waves');
    expect(path.map(([step, score, strength, , , id]) => [step, score, strength, id])).toEqual([
      [0, null, 0.65625, 'w5'],
      [1, 0.875, 0.65625, 'w4'],
      [2, 0.75, 0.65625, 'w3'],
      [3, 1, 0.65625, 'w0'],
    ]);
    expect(await rows('strongest-path', 'from=w0', 'to=w5')).toEqual(path);
    expect(await rows('strongest-path', 'from=w5', 'to=w1')).toEqual([]);
  });

  it('ranks works, authors and venues in a span of years', async () => {
    const id = expect.any(String);
    expect(await rows('top-works', 'limit=2')).toEqual([
      [2, 'Counting Waves', 1999, 'w0'],
      [2, 'Wave Grammars', 2010, 'w3'],
    ]);
    expect(await rows('top-authors', 'until=2015')).toEqual([
      [2, 2, 'Ada Quill', id],
      [1, 1, 'Ivo Marsh', id],
    ]);
    expect(await rows('top-venues', 'since=2015')).toEqual([
      [2, 2, 'Tides', id],
      [1, 1, 'Shoals', id],
    ]);
  });

  it('explains an unknown or ambiguous title', async () => {
    await expect(answer('sources', 'paper=introduction')).rejects.toMatchObject(
      refusal('w1 "Introduction" (2001); w2'),
    );
    await expect(answer('sources', 'paper=grammars')).rejects.toMatchObject(
      refusal('w3 "Wave Grammars" (2010, traced)'),
    );
    await expect(answer('sources', 'paper=?')).rejects.toMatchObject(refusal('No paper has'));
  });

  it('gives nodes, edges and paths as plain JSON', async () => {
    const [[node, edge, path, nested]] = await rows(
      "MATCH p = (a:Paper {id: 'w0'})<-[e:SOURCE]-(:Paper {id: 'w3'}) RETURN a, e, p, {z: 1, edges: [e]} AS nested",
    );
    expect(JSON.stringify(node)).toBe(
      '{"labels":["Paper"],"properties":{"id":"w0","pagerank":1,"title":"Counting Waves",' +
        '"titleKey":"countingwaves","traced":false,"year":1999,"yearEstimated":false}}',
    );
    const properties = { evidence: ['We build on "b0".'], model: 'trees-1', rank: 1, score: 1 };
    expect(edge).toEqual({ type: 'SOURCE', from: 'w3', to: 'w0', properties });
    expect(path).toMatchObject({ nodes: [node, { properties: { id: 'w3' } }], edges: [edge] });
    expect(nested).toEqual({ edges: [edge], z: 1 });
  });

  it('keeps integers and floats apart', async () => {
    const query = `MATCH (p:Paper {id: $id})-[e:SOURCE]->()
      RETURN $n / 2 AS a, $x / 2 AS b, p.pagerank / 2 AS c, e.score / 2 AS d, $big AS e, $list[0] / 2 AS f LIMIT $n`;
    expect(await rows(query, 'id=w3', 'n=3', 'x=1.5', 'big=9007199254740993', 'list=[5]')).toEqual([
      [1, 0.75, 0.5, 0.5, '9007199254740993', 2],
    ]);
  });

  it('names the columns of an empty answer, and the place of a mistake', async () => {
    expect(await answer('MATCH (p:Paper {year: 1}) RETURN p.id AS id;')).toEqual({ columns: ['id'], rows: [] });
    await expect(answer('MATCH (p RETURN p')).rejects.toMatchObject(refusal('(line 1, column 10)'));
    await expect(answer('RETURN $absent AS a')).rejects.toMatchObject(refusal('absent'));
  });

  it('refuses to write', async () => {
    const before = await dumpGraph(store);
    await expect(answer('MATCH (p:Paper) DETACH DELETE p')).rejects.toMatchObject(refusal('only read'));
    expect(await dumpGraph(store)).toEqual(before);
  });

  it('stops a query that runs out of time', async () => {
    await expect(runQuery(ENDLESS, { store, timeoutMs: 500 })).rejects.toMatchObject(refusal('stopped after 0.5 s'));
  });
}
