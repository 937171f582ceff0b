import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readDump } from '../../src/dumps/read-dump.js';
import { DBLP, OPENALEX } from '../fixtures/dumps.js';

async function read(saved: string | Buffer, size = 7) {
  const bytes = Buffer.from(saved);
  async function* chunks() {
    for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
  }
  const items = [];
  for await (const item of readDump(chunks())) items.push(item);
  return items;
}

const lines = DBLP.map((record) => JSON.stringify(record));
const pretty = JSON.stringify(DBLP, null, 2);

describe('a dump', () => {
  it('gives the fields of DBLP and of OpenAlex', async () => {
    expect(await read(`${lines[0]}\n${JSON.stringify(OPENALEX)}`)).toMatchObject([
      {
        key: 'dblp:1',
        title: 'Sorting tidal records',
        venue: 'Waters',
        citations: 120,
        references: ['dblp:2', 'dblp:404'],
      },
      {
        key: 'openalex:W1',
        abstract: 'Old piers outlast piers',
        authors: [{ family: 'Weir', institutions: ['Harbour College'] }],
      },
    ]);
  });

  it.each<[string, string | Buffer]>([
    ['lines', lines.join('\n')],
    ['an indented array', pretty],
    ['leading commas', `[\n${lines.join('\n,')}\n]`],
    ['a BOM and CRLF', `\ufeff${lines.join('\r\n')}\r\n`],
    ['UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
    ['gzip', gzipSync(pretty)],
    ["MongoDB's numbers", pretty.replace(/"year": (\d+)/g, '"year": NumberInt($1)')],
  ])('is the same as %s', async (_, saved) => {
    expect(await read(saved)).toEqual(await read(JSON.stringify(DBLP), 1e6));
  });

  it.each<[string | Buffer, RegExp, number]>([
    [`${lines[0].slice(0, 40)}\n${lines[1]}\n`, /line 1/, 1],
    [`${lines[0]}\n{"id": 3}\n${lines[1]}`, /line 2: .*no title/, 2],
    [pretty.slice(0, -30), /cut short/, 1],
    [gzipSync(pretty).subarray(0, 60), /cut short/, 0],
    ['', /empty/, 0],
    ['<html>', /not JSON/, 0],
  ])('names a fault, and keeps the other records (%#)', async (saved, fault, kept) => {
    const items = await read(saved);
    expect(items.filter((item) => 'fault' in item)).toEqual([{ fault: expect.stringMatching(fault) }]);
    expect(items).toHaveLength(kept + 1);
  });
});
