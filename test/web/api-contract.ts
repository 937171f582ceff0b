import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { scratch } from '../cli/program.js';
import { FAMILY, grownFrom, WORKS } from '../fixtures/family.js';
import { eventually } from '../service/rig/eventually.js';
import { type Serving, serving } from './serving.js';

/** What the API does on any store. `storeFlags` names an empty one. */
export function apiContract(storeFlags: () => Promise<string[]>): void {
  const cwd = scratch(afterAll, FAMILY);
  let site: Serving;
  const ids = {} as Record<keyof typeof WORKS, string>;
  const titles = (works) => works.map(({ title }) => title).sort();
  const search = async (text: string) => (await site.get(`search?q=${encodeURIComponent(text)}`)).items;

  beforeAll(async () => {
    site = await serving(['papers', ...(await storeFlags())], { cwd });
    await eventually('the search index', async () => (await site.get('search?q=a')).complete);
    for (const [name, { title }] of Object.entries(WORKS)) ids[name] = (await search(title))[0].id;
  }, 120_000);
  afterAll(() => site?.stop());

  it.each([
    ['harbour floods', [WORKS.harbour.title]],
    ['zoe marsh', [WORKS.sparse.title]],
    ['forecas', [WORKS.harbour.title]],
    ['"harbour* (floods\\ ~', [WORKS.harbour.title]],
    ['volcano', []],
    ['', []],
  ])('searches for %j', async (text, found) => {
    expect(titles(await search(text))).toEqual(found);
  });

  it("pages through a paper's references, with their sentences and reasons", async () => {
    const first = await site.get(`papers/${ids.sparse}/references?limit=2`);
    const rest = await site.get(`papers/${ids.sparse}/references?limit=2&cursor=${first.next}`);
    expect([...first.items, ...rest.items].map(({ rank }) => rank)).toEqual([1, 2, 3]);
    expect(rest.next).toBeNull();
    const [{ work, source, reasons, quotes }] = first.items;
    expect([work.id, source]).toEqual([ids.tides, true]);
    expect(reasons).not.toEqual([]);
    expect(quotes.map(({ text, start, end, section }) => [text.slice(start, end), section]).sort()).toEqual([
      ['[2]', 'Introduction'],
      ['[2]', 'Method'],
    ]);
  });

  it('gives ancestors, descendants, and the path through a common ancestor', async () => {
    const { tides, sparse, harbour, lunar } = WORKS;
    expect(titles((await site.get(`papers/${ids.sparse}/lineage`)).works)).toEqual(titles([tides, sparse, harbour]));
    const expanded = await site.get(`papers/${ids.sparse}/lineage?expand=${ids.tides}`);
    expect(titles(expanded.works)).toContain(lunar.title);
    const path = await site.get(`papers/${ids.harbour}/path/${ids.lunar}`);
    expect([path.meeting, path.branches.length]).toEqual([ids.tides, 3]);
  });

  it('tells the most inspiring from the most cited, in a span of years', async () => {
    const { inspiring, cited } = await site.get('top');
    expect(inspiring[0]).toMatchObject({ count: 2, work: { id: ids.tides } });
    expect(cited[0]).toMatchObject({ count: 3, work: { id: ids.piers } });
    expect((await site.get('top?since=2020')).inspiring).toMatchObject([{ work: { id: ids.sparse } }]);
  });

  it('follows corrections in the lineage, until they are withdrawn', async () => {
    const ancestors = async () => titles((await site.get(`papers/${ids.sparse}/lineage?down=0`)).works);
    await site.send('PUT', `corrections/${ids.sparse}/${ids.tides}`, { verdict: 'wrong' });
    await site.send('PUT', `corrections/${ids.sparse}/${ids.piers}`, { verdict: 'right' });
    expect(await ancestors()).toEqual(titles([WORKS.piers, WORKS.sparse]));
    for (const work of [ids.tides, ids.piers])
      await site.call(`corrections/${ids.sparse}/${work}`, { method: 'DELETE' });
    expect(await ancestors()).toEqual(titles([WORKS.tides, WORKS.sparse]));
    expect((await site.send('PUT', `corrections/${ids.sparse}/${ids.lunar}`, { verdict: 'right' })).status).toBe(404);
  });

  it('runs Cypher that reads, and refuses Cypher that writes', async () => {
    const query = 'MATCH (:Paper)-[edge:SOURCE]->(:Paper) RETURN count(edge) AS edges';
    expect((await site.send('POST', 'cypher', { query })).body).toMatchObject({ columns: ['edges'], rows: [[3]] });
    expect((await site.send('POST', 'cypher', { query: 'MATCH (n) DETACH DELETE n' })).status).toBe(400);
  });

  it('answers as its OpenAPI document says', async () => {
    const { paths, components } = await site.get('openapi.json');
    const ajv = new Ajv2020({ strict: false });
    let checked = 0;
    for (const [path, { get }] of Object.entries<{ get }>(paths)) {
      const schema = get?.responses[200].content['application/json']?.schema;
      if (!schema) continue;
      const filled = path
        .replace(/^(\/api)?\//, '')
        .replace('{id}', ids.sparse)
        .replace('{to}', ids.lunar);
      const { status, body } = await site.call(`${filled}?q=tidal`);
      ajv.validate({ ...schema, components }, body);
      expect([path, status, ajv.errors]).toEqual([path, 200, null]);
      checked++;
    }
    expect(checked).toBeGreaterThan(9);
  });

  it('traces an upload, and announces it as an event', async () => {
    const events = (await fetch(`${site.url}api/events`)).body.pipeThrough(new TextDecoderStream());
    const { body } = await site.upload('new.xml', grownFrom({ title: 'Estuary alarms', year: 2023 }, WORKS.harbour));
    expect(body).toMatchObject({ paper: { key: 'new' }, sources: [{ id: ids.harbour }] });
    let heard = '';
    for await (const text of events) {
      heard += text;
      if (/data: .*\n/.test(heard)) break;
    }
    expect(JSON.parse(/data: (.*)/.exec(heard)[1])).toMatchObject(body);
    await expect.poll(async () => titles(await search('estuary')), { timeout: 30_000 }).toEqual(['Estuary alarms']);
  });
}
