import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parsePaper } from '../../src/read/parse-paper.js';
import { cite, tei } from '../fixtures/tei.js';
import { marker, parse } from './documents.js';

const first = `Café flows vary ${marker('[1,', 0)}${marker('2]', 1)}.`;
const second = `We extend (${cite(0)}-${cite(2)}) in Fig. <ref type="figure">2</ref>, naïvely.`;
const clean = tei({
  title: 'Über rivers',
  authors: ['Zoë Ames'],
  body: `<div><head n="1">Méthode</head><p>${first} ${second}</p></div>`,
  entries: [{ title: 'Étude', authors: ['José Roy'], year: 2001 }, { title: 'Two' }, { title: 'Three' }],
});
const declaring = (encoding: string) => clean.replace('UTF-8', encoding);
const utf16 = () => Buffer.from(`\ufeff${declaring('UTF-16')}`, 'utf16le');

describe('one paper, saved in other ways', () => {
  it.each<[string, string | Buffer]>([
    ['a BOM', `\ufeff${clean}`],
    ['UTF-16LE', utf16()],
    ['UTF-16BE', utf16().swap16()],
    ['Latin-1', Buffer.from(declaring('ISO-8859-1'), 'latin1')],
    ['gzip', gzipSync(clean)],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['a blank first line', `\n${clean}`],
    ['a DOCTYPE', clean.replace('<TEI', '<!DOCTYPE TEI SYSTEM "absent.dtd">\n<TEI')],
    ['a namespace prefix', clean.replace(/<(\/?)(?=\w)/g, '<$1tei:').replace('xmlns=', 'xmlns:tei=')],
    ['coordinates', clean.replace(/<(ref|p|head|biblStruct)\b/g, '$& coords="1,2.0,3.0,4.0,5.0"')],
    ['decomposed accents', clean.normalize('NFD')],
    ['indentation around every tag', clean.replace(/(?<!^)<[^>]+>/g, '\n\t$&\n\t')],
    ['wrapped lines', clean.replace('flows vary', 'flows\n    vary')],
    ['sentence elements', clean.replace(`${first} ${second}`, `<s>${first}</s><s>${second}</s>`)],
    ['CDATA, comments and references', clean.replace('Café flows', 'Caf&#xe9; <![CDATA[fl]]><!-- x -->ows')],
  ])('is the same with %s', (_, saved) => {
    expect(JSON.stringify(parsePaper(Buffer.from(saved)))).toBe(JSON.stringify(parse(clean)));
  });
});

describe('refusals', () => {
  it.each<[string | Buffer, string, RegExp]>([
    ['', 'EMPTY', /empty/],
    ['\ufeff \n', 'EMPTY', /empty/],
    [clean.slice(0, -40), 'MALFORMED', /cut short/],
    ['<?xml version="1.0"?>', 'MALFORMED', /cut short/],
    [clean.replace('</p>', '</q>'), 'MALFORMED', /line \d+, column \d+/],
    ['<!DOCTYPE TEI [<!ENTITY a "text">]><TEI>&a;</TEI>', 'MALFORMED', /entity/],
    ['%PDF-1.7\n', 'UNSUPPORTED_FORMAT', /a PDF.*GROBID/],
    ['<!doctype html><p>Not found', 'UNSUPPORTED_FORMAT', /HTML/],
    ['<?xml version="1.0"?><html><br></html>', 'UNSUPPORTED_FORMAT', /HTML/],
    ['{"title": "Rivers"}', 'UNSUPPORTED_FORMAT', /JSON/],
    [gzipSync(clean).subarray(0, 90), 'MALFORMED', /gzip/],
    ['<teiCorpus/>', 'UNSUPPORTED_FORMAT', /Split/],
    ['<svg/>', 'UNSUPPORTED_FORMAT', /<svg>/],
    ['[GENERAL] An exception occurred', 'UNSUPPORTED_FORMAT', /not XML/],
  ])('names the cause (%#)', (input, code, message) => {
    expect(() => parsePaper(Buffer.from(input))).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});

it('reads the examples, each of which cites those before it', () => {
  const folder = new URL('../../examples/', import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.xml'));
  const papers = names.sort().map((name) => parsePaper(readFileSync(new URL(name, folder))));
  expect(papers.map(({ header }) => header.year)).toEqual([2018, 2020, 2022, 2024]);
  papers.forEach(({ entries, unlinkedMarkers }, index) => {
    expect(unlinkedMarkers).toBe(0);
    for (const { header } of papers.slice(0, index)) expect(entries.map(({ title }) => title)).toContain(header.title);
  });
});
