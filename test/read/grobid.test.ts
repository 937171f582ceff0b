import { describe, expect, it, onTestFinished } from 'vitest';
import { GrobidClient } from '../../src/read/grobid/client.js';
import { headwater, jsonLines, scratch } from '../cli/program.js';
import { grownFrom, WORKS } from '../fixtures/family.js';
import { type Reply, standIn } from '../stand-in.js';

const PDF = '%PDF-1.7 fictional';
const TEI = grownFrom(WORKS.sparse, WORKS.tides);
const QUICK = { firstWait: 1, longestWait: 5, answer: 5000, aliveAnswer: 5000, busy: 500, down: 50, remembered: 5000 };

const convert = (url: string) =>
  new GrobidClient(url, { closed: new AbortController().signal }, QUICK).convert(Buffer.from(PDF));

describe('a stand-in for GROBID', () => {
  it('is sent only the PDFs, with consolidation off, and is waited for while busy', async () => {
    const { url, heard } = await standIn(onTestFinished, (_, index) => (index === 0 ? { status: 503 } : { body: TEI }));
    const cwd = scratch(onTestFinished, { 'a.pdf': PDF, 'b.xml': grownFrom(WORKS.lunar, WORKS.tides) });
    const { stdout } = await headwater(['trace', '.', '--grobid', url, '--format', 'jsonl'], { cwd });
    expect(jsonLines(stdout).map(({ paper }) => paper.title)).toEqual([WORKS.sparse.title, WORKS.lunar.title]);
    expect(heard.map(({ path }) => path)).toEqual(Array(2).fill('/api/processFulltextDocument'));
    const form = await new Response(heard[1].body, {
      headers: { 'content-type': heard[1].headers['content-type'] },
    }).formData();
    expect([await (form.get('input') as File).text(), form.get('consolidateHeader')]).toEqual([PDF, '0']);
  });

  it.each<[Reply, string, RegExp]>([
    [{ status: 204 }, 'EMPTY', /OCR/],
    [{ status: 500, body: '[BAD_INPUT_DATA] no' }, 'MALFORMED', /password/],
    [{ status: 500, body: '[GENERAL] no' }, 'UNREADABLE', /3 times/],
    [{ status: 503 }, 'UNAVAILABLE', /busy/],
    [{ body: '<html>' }, 'UNAVAILABLE', /no TEI/],
  ])('that answers %j gives %s', async (reply, code, message) => {
    const { url } = await standIn(onTestFinished, ({ path }) => (path.endsWith('isalive') ? { body: 'true' } : reply));
    await expect(convert(url)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('that has stopped is an outage, and no fault of the PDF', async () => {
    const { url, close } = await standIn(onTestFinished, () => ({}));
    close();
    await expect(convert(url)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  });
});
