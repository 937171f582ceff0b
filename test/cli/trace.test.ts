import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { rankingSchema } from '../../src/score/ranking.js';
import { corpus } from '../fixtures/corpus.js';
import { tei } from '../fixtures/tei.js';
import { headwater, jsonLines, ROOT, scratch, start } from './program.js';

const paper = (title: string) =>
  tei({ title, authors: ['Ida Quill'], year: 2020, entries: [{ title: `Notes on ${title}`, year: 2010 }] });
const keysOf = (stdout: string) => jsonLines(stdout).map(({ paper }) => paper.key);
const PATIENT = { timeout: 30_000 };

describe('headwater trace', () => {
  it('ranks the examples, which cite one another, with evidence and reasons', async () => {
    const { status, stdout } = await headwater(['trace', join(ROOT, 'examples'), '--format', 'jsonl']);
    expect(status).toBe(0);
    const rankings = jsonLines(stdout).map((line) => rankingSchema.parse(line));
    expect(rankings).toHaveLength(4);
    const [best] = rankings[1].edges;
    expect(best).toMatchObject({ rank: 1, source: true, work: { id: rankings[0].paper.id } });
    expect(best.evidence?.length).toBeGreaterThan(0);
    expect(best.reasons?.[0].weight).toBeGreaterThan(0);
  });

  it('shows a table by default', async () => {
    const { stdout } = await headwater(['trace', '-'], { input: paper('Tidal Sorting') });
    expect(stdout).toMatch(
      /^Tidal Sorting \(2020\)\nstdin: 1 reference\n.*rank.*\n \* +1 +0\.\d\d +1 +Notes on Tidal Sorting \(2010\)\n/,
    );
  });

  it('keeps input order, names keys after files, and passes over hidden files and links back up', async () => {
    const cwd = scratch(onTestFinished, {
      'z.tei.xml': paper('Zeta'),
      'in/b/main.xml': paper('Beta'),
      'in/a/main.xml': paper('Alpha'),
      'in/c.GROBID.TEI.XML': paper('Gamma'),
      'in/._c.xml': 'resource fork',
      'in/notes.txt': 'not a paper',
    });
    symlinkSync(join(cwd, 'in'), join(cwd, 'in/a/loop'));
    const { status, stdout } = await headwater(['trace', 'z.tei.xml', 'in'], {
      cwd,
      env: { HEADWATER_FORMAT: 'jsonl' },
    });
    expect(status).toBe(0);
    expect(keysOf(stdout)).toEqual(['z', 'main', 'main', 'c']);
    expect(new Set(jsonLines(stdout).map(({ paper }) => paper.id)).size).toBe(4);
  });

  it('refuses bad files by name and cause, and traces the rest', async () => {
    const cwd = scratch(onTestFinished, {
      'cut.xml': paper('Cut').slice(0, 400),
      'good.xml': paper('Good'),
      'huge.xml': Buffer.alloc(17 * 2 ** 20, ' '),
      'scan.pdf': '%PDF-1.7\n',
    });
    const { status, stdout, stderr } = await headwater(['trace', '.', 'absent.xml', '--format', 'jsonl'], { cwd });
    expect(status).toBe(1);
    expect(keysOf(stdout)).toEqual(['good']);
    for (const line of [
      /cut\.xml: .*XML/,
      /huge\.xml: .*limit/,
      /scan\.pdf: .*GROBID/,
      /absent\.xml: .*no such file/,
    ]) {
      expect(stderr).toMatch(line);
    }
  });

  it('gives a paper without a bibliography no edges, and a warning', async () => {
    const { status, stdout, stderr } = await headwater(['trace', '-', '--format', 'jsonl'], {
      input: tei({ entries: [] }),
    });
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject([{ paper: { title: null }, edges: [] }]);
    expect(stderr).toContain('no bibliography');
  });

  it('warns of Latin-1 text in a file that claims to be UTF-8', async () => {
    const cwd = scratch(onTestFinished, { 'a.xml': Buffer.from(paper('Marées'), 'latin1') });
    expect((await headwater(['trace', 'a.xml'], { cwd })).stderr).toContain('must declare its encoding');
  });

  it('keeps hostile titles as text in a spreadsheet and on a terminal', async () => {
    const input = tei({ title: '=HYPERLINK("x"), 1', entries: [{ title: '<script>\u009b31m\u202eevil' }] });
    const [row] = parse((await headwater(['trace', '-', '--format', 'csv'], { input })).stdout, { columns: true });
    expect(row).toMatchObject({ paper_title: `'=HYPERLINK("x"), 1`, rank: '1' });
    const { stdout } = await headwater(['trace', '-'], { input });
    expect(stdout).toContain('<script>');
    expect(stdout).not.toMatch(/[\u009b\u202e]/);
  });

  it.each([
    [['trace'], /missing required argument/],
    [['trace', '.'], /No papers were found/],
    [['trace', '-', '--format', 'xml'], /Allowed choices/],
    [['trace', '-', '--top', '0'], /above 0/],
    [['trace', '-', '--profile', 'unheard-of'], /no "unheard-of" profile/],
    [['trace', '-', '--bundle', 'nowhere'], /cannot be used/],
    [['trace', '-', '--watch'], /--watch needs/],
  ])('exits with 2 for %j', async (args, message) => {
    const { status, stdout, stderr } = await headwater(args, { cwd: scratch(onTestFinished) });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
  });

  it('watches for new files, turns a second writer away, and stops cleanly', async () => {
    const cwd = scratch(onTestFinished, { 'in/first.xml': paper('First') });
    const { child, output, done } = start(['trace', 'in', '--watch', '--store', 'graph.db', '--format', 'jsonl'], {
      cwd,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    await vi.waitFor(() => expect(keysOf(output.stdout)).toEqual(['first']), PATIENT);

    const second = await headwater(['trace', 'in', '--store', 'graph.db'], { cwd });
    expect(second.status).toBe(2);
    expect(second.stderr).toMatch(/another/i);

    writeFileSync(join(cwd, 'in/second.xml'), paper('Second'));
    await vi.waitFor(() => expect(keysOf(output.stdout)).toEqual(['first', 'second']), PATIENT);
    child.kill('SIGINT');
    expect((await done).status).toBe(0);
  });

  it('finishes the papers in flight at Ctrl-C, and reads no more', async () => {
    const cwd = scratch(onTestFinished, corpus(30));
    const { child, output, done } = start(['trace', '.', '-', '--format', 'jsonl'], { cwd });
    await vi.waitFor(() => expect(output.stdout).toContain('paper-0029'), PATIENT);
    child.kill('SIGINT');
    const { status, stdout, stderr } = await done;
    expect(status).toBe(130);
    expect(jsonLines(stdout)).toHaveLength(30);
    expect(stderr).toContain('Stopped after tracing 30 papers');
  });

  it('prints its version', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(await headwater(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });
});
