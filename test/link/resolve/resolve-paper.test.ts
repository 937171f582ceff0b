import { describe, expect, it } from 'vitest';
import { linkPaper } from '../../../src/link/link-paper.js';
import { LinkState } from '../../../src/link/link-state.js';
import type { FictionalWork } from '../../fixtures/tei.js';
import { linkAll, readPaper } from '../linking.js';

const authors = ['Ida Quill', 'Ravi Marrowby', 'Zoë Øst'];
const others = ['Tom Fenwick', 'Una Balfe'];
const title = 'Efficient supervised sorting of tidal records with sparse filters';
const work = { title, authors, year: 2018 };

/** How a second citation is matched, after a first, or "apart". */
function outcome(first: FictionalWork, second: FictionalWork) {
  const [a, b] = linkAll({ title: 'One', entries: [first] }, { title: 'Two', entries: [second] }).map(
    ({ citations }) => citations[0],
  );
  expect(a.id === b.id).toBe(a.node === b.node);
  return a.id === b.id ? b.match : 'apart';
}

describe('an entry', () => {
  it.each<[string, FictionalWork, string]>([
    ['case and punctuation', { title: `${title.toUpperCase()}.` }, 'title'],
    ['ligatures and accents', { title: title.replace('ffi', 'ﬃ').replace('tidal', 'tídal') }, 'title'],
    ['hyphenation', { title: title.replace('sorting', 'sort- ing') }, 'title'],
    ['a preprint year', { year: 2016, arxiv: '1601.00001' }, 'title'],
    ['initials and a shortened list', { authors: ['I Quill'] }, 'title'],
    ['swapped names', { authors: ['Quill Ida', 'Marrowby Ravi'] }, 'title'],
    ['no authors', { authors: [] }, 'title'],
    ['a typo at the start', { title: title.replace('Efficient', 'Eficient') }, 'fuzzy'],
    ['swapped letters at the end', { title: title.replace('filters', 'fitlers') }, 'fuzzy'],
    ['a lost ligature', { title: title.replace('filters', ' lters') }, 'fuzzy'],
    ['a venue run into the title', { title: `${title}. In Proceedings of Tides` }, 'fuzzy'],
    ['other authors', { authors: others }, 'apart'],
    ['an opposite word', { title: title.replace('supervised', 'unsupervised') }, 'apart'],
    ['another word', { title: title.replace('tidal', 'solar') }, 'apart'],
    ['a sequel', { title: `${title}: Part II` }, 'apart'],
    ['an erratum', { title: `Erratum: ${title}` }, 'apart'],
  ])('with %s', (_, change, expected) => {
    expect(outcome(work, { ...work, ...change })).toBe(expected);
  });

  it.each<[string, string, string]>([
    ['Sparse tide networks', 'Sparse tide networks: a primer', 'fuzzy'],
    ['Sparse tide networks', 'Heterogeneous sparse tide networks', 'apart'],
    ['TideNet 2 for harbour forecasting', 'TideNet 3 for harbour forecasting', 'apart'],
    [
      'Long-term effects of vitamin A in harbour seals and otters',
      'Long-term effects of vitamin D in harbour seals and otters',
      'apart',
    ],
    ['潮汐记录的稀疏排序方法研究', '潮汐记录的稀疏排序方法研究。', 'title'],
    ['潮汐记录的稀疏排序方法研究', '港口船舶的调度方法研究', 'apart'],
    ['Сортировка приливных записей', 'СОРТИРОВКА ПРИЛИВНЫХ ЗАПИСЕЙ', 'title'],
    ['Сортировка приливных записей', 'Теория портовых очередей', 'apart'],
    ['Ταξινόμηση της παλίρροιας', 'ΤΑΞΙΝΟΜΗΣΗ ΤΗΣ ΠΑΛΙΡΡΟΙΑΣ', 'title'],
  ])('titled %s, then %s', (first, second, expected) => {
    expect(outcome({ ...work, title: first }, { ...work, title: second })).toBe(expected);
  });

  it('is kept apart from a namesake by authors and year', () => {
    const short = { title: 'Deep tides', authors, year: 2015 };
    expect(outcome(short, { ...short, authors: ['Tom Fenwick', 'Ravi Marrowby', 'Una Balfe'], year: 2016 })).toBe(
      'apart',
    );
    expect(outcome(short, { ...short, year: 2001 })).toBe('apart');
    expect(outcome(short, { ...short, year: 2016 })).toBe('title');
    expect(outcome({ ...short, title: 'Introduction' }, { ...short, title: 'Introduction', year: 2016 })).toBe('apart');
  });

  it('finds its own among many namesakes', () => {
    const namesakes = Array.from({ length: 80 }, (_, index) => ({
      title: 'Introduction',
      authors,
      year: 1930 + index,
    }));
    const wanted = { title: 'Introduction', authors: others, year: 1999 };
    const [first, , last] = linkAll(
      { entries: [wanted] },
      { entries: namesakes },
      { title: 'Last', entries: [wanted] },
    );
    expect(last.citations[0].id).toBe(first.citations[0].id);
  });

  it('is merged on an identifier only when the titles agree', () => {
    const known = { ...work, doi: '10.5555/tide.1', arxiv: '1801.00002' };
    const retitled = { ...work, title: 'Sorting tidal records with sparse filters, efficiently' };
    expect(outcome(known, { ...retitled, doi: 'https://doi.org/10.5555/TIDE.1.' })).toBe('doi');
    expect(outcome(known, { ...retitled, arxiv: '1801.00002v3' })).toBe('arxiv');
    expect(outcome(known, { ...known, title: 'A theory of harbour queues' })).toBe('apart');
  });

  it('without a title is never merged with another', () => {
    const untitled = { authors, year: 2018, doi: '10.5555/tide.1' };
    expect(outcome(untitled, untitled)).toBe('apart');
    expect(linkAll({ entries: [untitled, untitled] })[0].created).toHaveLength(3);
  });

  it('listed twice has two citations of one work', () => {
    const [{ citations, created }] = linkAll({ entries: [work, work] });
    expect(citations.map(({ ref, node }) => [ref, node])).toEqual([
      ['b0', 1],
      ['b1', 1],
    ]);
    expect(created).toHaveLength(2);
  });
});

describe('a paper', () => {
  const entries = (topic: string) =>
    ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot'].map((word) => ({
      title: `${word} ${topic}`,
      authors,
      year: 2000,
    }));

  it('takes the node that was cited before its text came, and fills in what that lacked', () => {
    const [citing, cited] = linkAll(
      { title: 'One', entries: [{ title }] },
      { ...work, doi: '10.5555/tide.1', entries: [] },
    );
    expect(cited).toMatchObject({
      paper: { id: citing.citations[0].id, match: 'title' },
      replaces: false,
      created: [],
    });
    expect(cited.updated).toMatchObject([{ year: 2018, doi: '10.5555/tide.1', authors: { length: 3 } }]);
  });

  it('replaces its earlier version, and keeps its untitled works', () => {
    const [first, second] = linkAll(
      { ...work, entries: [{}, ...entries('tides')] },
      { ...work, entries: [{}, ...entries('tides').slice(2)] },
    );
    expect(second).toMatchObject({ paper: { id: first.paper.id }, replaces: true, created: [] });
  });

  it('with no authors replaces the one that its file held before', () => {
    const state = new LinkState();
    const link = (topic: string) => linkPaper(state, readPaper({ title, entries: entries(topic) }, 'draft.xml'));
    expect([link('tides').replaces, link('harbour queues').replaces]).toEqual([false, true]);
  });

  it("does not replace another that has the same publisher's notice for a title", () => {
    const notice = { title: 'This article has been accepted for a future issue of this journal', authors };
    const [first, second] = linkAll(
      { ...notice, entries: entries('tides') },
      { ...notice, entries: entries('harbour queues') },
    );
    expect(second.replaces).toBe(false);
    expect(second.paper.id).not.toBe(first.paper.id);
  });
});
