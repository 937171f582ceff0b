import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { averagePrecision } from '../../src/eval/precision.js';
import { labelEntries } from '../../src/eval/pst-labels.js';
import { headwater, jsonLines, scratch } from '../cli/program.js';
import { findData, NO_DATA } from '../data.js';
import { tei } from '../fixtures/tei.js';

it('takes equal scores as one threshold', () => {
  const judged = (scores: number[]) => scores.map((score, index) => ({ score, source: index === 1 || index === 3 }));
  expect(averagePrecision(judged([4, 3, 2, 1]))).toBe((1 / 2 + 2 / 4) / 2);
  expect(averagePrecision(judged([1, 3, 3, 3]))).toBe(2 / 3);
});

it('matches titles from a rounded 80% of common letters', () => {
  const entries = ['ABCDEFGHxx', 'abcdefgxxx', undefined].map((title) => ({
    ref: '',
    analytic: true,
    authors: [],
    title,
  }));
  expect(labelEntries(entries, ['abcdefghij'])).toEqual([true, false, false]);
});

describe('headwater eval', () => {
  const document = tei({ entries: [{}, { title: 'Tidal sorting' }, { title: 'Harbour queues' }, {}] });
  const ranking = {
    paper: { key: 'one' },
    edges: [0.9, 0.5, 0.2, 0.1].map((score, index) => ({ ref: `b${index}`, score })),
  };
  const files = {
    'paper-xml/one.xml': document,
    'paper-xml/two.xml': document,
    'paper_source_trace_train_ans.json': `[${['one', 'two'].map((key) => `{"_id": "${key}", "refs_trace": [{"title": "Tidal Sorting", "year": NaN}]}`)}]`,
    'paper_source_trace_valid_wo_ans.json': '[{"_id": "two"}]',
    'rankings.jsonl': Buffer.from(`\ufeff${JSON.stringify(ranking)}\r\n\r\n`, 'utf16le'),
  };

  it('prints both MAPs, with 0 for a missing paper, and writes a submission', async () => {
    const cwd = scratch(onTestFinished, files);
    const { stdout, stderr } = await headwater(
      ['eval', '.', '--rankings', 'rankings.jsonl', '--submission', 'out.json', '--format', 'jsonl'],
      { cwd },
    );
    expect(jsonLines(stdout)).toMatchObject([
      { rule: 'product', papers: 2, map: 0.25, low: 0 },
      { rule: 'kdd', papers: 2, map: 0.5 },
    ]);
    expect(stderr).toContain('No ranking was found for 1 paper');
    expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'))).toEqual({ one: [0, 0.5, 0.2], two: [0, 0, 0] });
  });

  it('traces a split that has no answers into a submission', async () => {
    const cwd = scratch(onTestFinished, files);
    expect((await headwater(['eval', '.', '--split', 'valid'], { cwd })).status).toBe(2);
    expect((await headwater(['eval', '.', '--split', 'valid', '--submission', 'out.json'], { cwd })).status).toBe(0);
    expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).two.map(Math.sign)).toEqual([0, 1, 1]);
  });

  it.each([
    ['a table', 'line 1'],
    [undefined, 'cannot be read'],
  ])('names the fault when the rankings are %s', async (content, message) => {
    const cwd = scratch(onTestFinished, content ? { ...files, 'wrong.txt': content } : files);
    expect(await headwater(['eval', '.', '--rankings', 'wrong.txt'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it("writes lists as long as the competition's example for real papers", async ({ skip }) => {
    const pst = join(findData() ?? skip(NO_DATA), 'pst');
    const cwd = scratch(onTestFinished);
    expect((await headwater(['eval', pst, '--split', 'valid', '--submission', 'out.json'], { cwd })).status).toBe(0);
    const lengths = (path: string) =>
      Object.fromEntries(
        Object.entries<number[]>(JSON.parse(readFileSync(path, 'utf8'))).map(([key, scores]) => [key, scores.length]),
      );
    expect(lengths(join(cwd, 'out.json'))).toEqual(lengths(join(pst, 'submission_example_valid.json')));
  }, 180_000);
});
