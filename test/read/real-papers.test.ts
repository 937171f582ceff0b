import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { hasCode } from '../../src/errors.js';
import { parsePaper } from '../../src/read/parse-paper.js';
import { findData, NO_DATA } from '../data.js';

const data = findData() ?? '';

function papersIn(folder: string): string[] {
  const names = readdirSync(join(data, folder), { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => name.endsWith('.xml'))
    .sort()
    .map((name) => join(data, folder, name));
}

it('reads TEI from many GROBID versions, refusing only the malformed file', ({ skip }) => {
  skip(!data, NO_DATA);
  const faults = papersIn('tei').flatMap((path) => {
    try {
      parsePaper(readFileSync(path));
      return [];
    } catch (error) {
      return [hasCode(error, 'MALFORMED') ? 'MALFORMED' : error];
    }
  });
  expect(faults).toEqual(['MALFORMED']);
});

it('recovers most mentions when every fifth target is removed', ({ skip }) => {
  skip(!data, NO_DATA);
  const counts = { removed: 0, lost: 0, added: 0 };
  for (const path of papersIn('pst/paper-xml').filter((_, index) => index % 50 === 0)) {
    const xml = readFileSync(path, 'utf8');
    let seen = 0;
    const blanked = xml.replace(/ target="#b\d+"/g, (target) => (++seen % 5 === 0 ? '' : target));
    const [before, after] = [xml, blanked].map(
      (text) => new Set(parsePaper(Buffer.from(text)).mentions.map((m) => `${m.sentence} ${m.start} ${m.entry}`)),
    );
    counts.removed += Math.floor(seen / 5);
    counts.lost += [...before].filter((mention) => !after.has(mention)).length;
    counts.added += [...after].filter((mention) => !before.has(mention)).length;
  }
  console.log(counts);
  expect(counts.lost / counts.removed).toBeLessThan(0.2);
  expect(counts.added / counts.removed).toBeLessThan(0.02);
});
