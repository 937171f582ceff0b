import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { linkPaper } from '../../src/link/link-paper.js';
import { LinkState } from '../../src/link/link-state.js';
import { COLUMNS } from '../../src/score/features/feature-table.js';
import { readBundle } from '../../src/score/model/bundle.js';
import { Ensemble } from '../../src/score/model/ensemble.js';
import { measurePaper, rankPaper } from '../../src/score/rank-paper.js';
import { classifySections } from '../../src/score/text/section-kinds.js';
import { ROOT } from '../cli/program.js';
import { cite, type FictionalPaper } from '../fixtures/tei.js';
import { readPaper } from '../link/linking.js';

const ensemble = new Ensemble(readBundle(join(ROOT, 'models/fast')));

function linked(paper: FictionalPaper) {
  const read = readPaper(paper);
  const {
    paper: { id },
    citations,
    features,
  } = linkPaper(new LinkState(), read);
  return { key: read.key, id, change: 1, citations, features, document: read.document };
}

const paper = {
  title: 'Sorting tidal records with sparse filters',
  authors: ['Ida Quill'],
  year: 2020,
  abstract: 'We extend TideNet to sparse records.',
  body: `<div><head n="1">Introduction</head><p>Harbours are much studied ${cite(0)}, ${cite(2)}. Our work is inspired by TideNet ${cite(1)}.
    In this paper we propose a sparse form of TideNet.</p></div>
    <div><head n="2">Sparse filters</head><p>Following ${cite(1)}, we filter each record. TideNet then sorts them.</p></div>`,
  entries: [
    { title: 'A history of harbours', year: 1990 },
    { title: 'Sorting tidal records', authors: ['I Quill'], year: 2018 },
    { title: 'Queues at the dock', year: 2001 },
    { title: 'Unmentioned piers' },
  ],
};

describe('features', () => {
  const { rows } = measurePaper(linked(paper));
  it.each([
    ['mentions', [1, 2, 1, 0]],
    ['mentions:rank', [1.5, 0, 1.5, 3]],
    ['bracketWeight', [0.5, 2, 0.5, 0]],
    ['in.method', [0, 1, 0, 0]],
    ['before.inspired', [0, 1, 0, 0]],
    ['named', [0, 4, 0, 0]],
    ['named.abstract', [0, 1, 0, 0]],
    ['sharedAuthors', [0, 1, 0, 0]],
    ['age', [30, 2, 19, Number.NaN]],
  ])('%s', (name, values) => {
    const column = COLUMNS.findIndex((each) => each.name === name);
    expect(rows.map((row) => row[column])).toEqual(values);
  });

  it('take a section for the kind of its chapter, or of its place in the paper', () => {
    const headings = [
      ['1', 'Introduction'],
      ['2', 'Related Work'],
      ['2.1', 'Sorting methods'],
      ['3', 'TideNet'],
      ['4', 'Experiments'],
      ['4.1', 'Harbours'],
      ['5', 'Conclusion'],
    ];
    expect(classifySections(headings.map(([number, heading]) => ({ number, heading })))).toEqual([
      'introduction',
      'related',
      'related',
      'method',
      'experiments',
      'experiments',
      'conclusion',
    ]);
  });
});

describe('a ranking', () => {
  it('has every entry, the evident source first, with its sentences and reasons', async () => {
    const { edges } = await rankPaper(linked(paper), { ensemble });
    expect(edges.map(({ rank }) => rank)).toEqual([1, 2, 3, 4]);
    expect(edges.map(({ score }) => score)).toEqual(edges.map(({ score }) => score).sort((a, b) => b - a));
    expect(edges[0]).toMatchObject({ ref: 'b1', source: true, mentions: 2 });
    expect(edges[0].evidence?.[0]).toEqual({ section: 'Introduction', text: 'Our work is inspired by TideNet [2].' });
    expect(edges[0].reasons?.every(({ weight }) => weight > 0)).toBe(true);
    const unmentioned = edges.find(({ ref }) => ref === 'b3');
    expect(unmentioned).toMatchObject({ mentions: 0, source: false, evidence: [] });
    expect(unmentioned?.score).toBeGreaterThan(0);
  });

  it('never makes a paper its own source', async () => {
    const { title, authors, year } = paper;
    const ranking = await rankPaper(linked({ ...paper, entries: paper.entries.with(1, { title, authors, year }) }), {
      ensemble,
    });
    expect(ranking.edges.find(({ ref }) => ref === 'b1')).toMatchObject({
      work: { id: ranking.paper.id },
      source: false,
    });
  });

  it('quotes a long sentence around its marker', async () => {
    const filler = 'and so the tide goes on '.repeat(40);
    const { edges } = await rankPaper(
      linked({ ...paper, body: `<div><p>${filler} as in ${cite(0)} ${filler}</p></div>` }),
      { ensemble },
    );
    expect(edges.find(({ ref }) => ref === 'b0')?.evidence?.[0].text).toMatch(/^….{250,300}\[1\].{250,300}…$/);
  });
});
