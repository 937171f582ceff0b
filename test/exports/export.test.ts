import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import graphology from 'graphology';
import gexf from 'graphology-gexf';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openStore, type Ranking } from '../../src/index.js';
import { descendantsOf, parseXml, textOf } from '../../src/read/xml.js';
import { browserOf } from '../../src/store/browse/open-browser.js';
import { headwater, jsonLines, scratch } from '../cli/program.js';
import { grownFrom, WORKS } from '../fixtures/family.js';

const ODD = '=SUM(1) "tides" & <b>{50%} \\input';
const cwd = scratch(afterAll, { 'sparse.xml': grownFrom(WORKS.sparse, { ...WORKS.tides, title: ODD }) });
const run = async (...args: string[]) => (await headwater([...args, '--store', 'graph.db'], { cwd })).stdout;

let ranking: Ranking;
beforeAll(async () => {
  [ranking] = jsonLines(await run('trace', 'sparse.xml', '--format=jsonl'));
}, 60_000);

describe('an export keeps a title as text', () => {
  it('in CSV', async () => {
    expect(parse(await run('export'), { columns: true })).toMatchObject([{ work_title: `'${ODD}`, rank: '1' }]);
    expect(parse(await run('export', '--all'), { columns: true })).toHaveLength(3);
  });

  it('in GEXF', async () => {
    const graph = gexf.parse(graphology, await run('export', '--format=gexf'));
    const [{ work, score }] = ranking.edges;
    expect(graph.getNodeAttribute(work.id, 'label')).toBe(ODD);
    expect(graph.getEdgeAttribute(ranking.paper.id, work.id, 'weight')).toBe(score);
  });

  it('in GraphML', async () => {
    const root = parseXml(await run('export', '--format=graphml'), () => {});
    expect(descendantsOf(root, 'data').map((data) => textOf(data, 99))).toContain(ODD);
    expect(descendantsOf(root, 'edge')).toMatchObject([{ attributes: { source: ranking.paper.id } }]);
  });

  it('in BibTeX', async () => {
    const text = await run('export', WORKS.sparse.title, '--format=bibtex');
    expect(text).toContain(String.raw`\& <b>\textbraceleft{}50\%\textbraceright{} \textbackslash{}input`);
    expect(text).toContain('author = {Quill, Ida}');
  });
});

it('exports corrections as labels that the export of features accepts', async () => {
  const store = await openStore(join(cwd, 'graph.db'));
  const workOf = (ref: string) => ranking.edges.find((edge) => edge.ref === ref).work.id;
  await (await browserOf(store)).saveCorrections([
    { paper: ranking.paper.id, work: workOf('b1'), verdict: 'wrong' },
    { paper: ranking.paper.id, work: workOf('b2'), verdict: 'right' },
  ]);
  await store.close();
  await run('corrections', '--out', 'marked');
  const labels = join(cwd, 'marked/paper_source_trace_train_ans.json');
  expect(JSON.parse(readFileSync(labels, 'utf8'))).toMatchObject([{ refs_trace: [{ title: WORKS.queues.title }] }]);
  const papers = join(cwd, 'marked/paper-xml');
  const { stdout } = await headwater(['features', '--labels', labels, ...readdirSync(papers)], { cwd: papers });
  expect(
    jsonLines(stdout)
      .at(-1)
      .entries.map(({ source }) => source),
  ).toEqual([false, false, true]);
});
