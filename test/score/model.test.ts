import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readBundle } from '../../src/score/model/bundle.js';
import { loadModel } from '../../src/score/model.js';
import { ROOT, scratch } from '../cli/program.js';

const shipped = readFileSync(join(ROOT, 'models/fast/bundle.json'), 'utf8');

function changed(change) {
  const bundle = JSON.parse(shipped);
  change(bundle);
  return scratch(onTestFinished, { 'bundle.json': JSON.stringify(bundle) });
}

describe('loadModel', () => {
  it('loads the shipped bundle that the card describes', async () => {
    const { id, profile } = await loadModel();
    expect(profile).toBe('fast');
    expect(readFileSync(join(ROOT, 'models/fast/CARD.md'), 'utf8')).toContain(id);
  });

  it.each([
    ['an extra feature', ({ features }) => features.names.push('mood'), /"mood" is unknown/],
    ['a missing feature', ({ features }) => features.names.pop(), /which it does not name/],
    ['features of another version', ({ features }) => Object.assign(features, { version: 99 }), /version 99/],
    ['a later format', (bundle) => Object.assign(bundle, { format: 99 }), /format 99/],
    ['a split cut short', ({ members }) => members[0].trees[1].splits[0].pop(), /members\.0\.trees\.1\.splits/],
    ['a term with no weight', ({ wording }) => wording.terms[9].splice(2, 1, null), /wording\.terms/],
    ['a tree with a loop', ({ members }) => members[0].trees[0].splits[0].splice(3, 1, 0), /members\.0\.trees\.0/],
  ])('refuses a bundle with %s', async (_, change, message) => {
    await expect(loadModel({ bundle: changed(change) })).rejects.toMatchObject({
      code: 'BUNDLE_MISMATCH',
      message: expect.stringMatching(message),
    });
  });

  it("finds a bundle's columns by name, so it outlives the engine's order", async () => {
    const reversed = changed(({ features: { names }, members }) => {
      names.reverse();
      for (const split of members.flatMap(({ trees }) => trees.flatMap(({ splits }) => splits))) {
        if (split[0] < names.length) split[0] = names.length - 1 - split[0];
      }
    });
    expect(readBundle(reversed)).toEqual(readBundle(join(ROOT, 'models/fast')));
  });

  it('never turns a named profile into another', async () => {
    await expect(loadModel({ profile: 'standard', bundle: join(ROOT, 'models/fast') })).rejects.toMatchObject({
      code: 'CONFIGURATION',
    });
  });
});
