import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadModel } from '../../src/index.js';
import { Encoder } from '../../src/score/encoder/encoder.js';
import { bundleFolder } from '../../src/score/profiles.js';
import { scratch, start } from '../cli/program.js';
import { corpus } from '../fixtures/corpus.js';
import { FAMILY, WORKS } from '../fixtures/family.js';
import { traceWith } from './trace-with.js';

const folder = bundleFolder('standard');
const { id, reranker } = JSON.parse(readFileSync(join(folder, 'bundle.json'), 'utf8'));

describe('the standard profile', () => {
  it('is the bundle that its card describes, and finds evident sources', async () => {
    expect(readFileSync(join(folder, 'CARD.md'), 'utf8')).toContain(id);
    const rankings = await traceWith({ profile: 'standard' }, Object.values(FAMILY));
    expect(rankings.map(({ model, edges }) => [model.id, edges[0].work.title])).toEqual(
      [WORKS.tides, WORKS.tides, WORKS.sparse].map(({ title }) => [id, title]),
    );
  });

  it("scores within 0.3 of PyTorch's log-odds", async () => {
    const encoder = await Encoder.load(folder, reranker.encoder);
    expect(reranker.encoder.checks).toHaveLength(3);
    for (const [text, expected] of reranker.encoder.checks) {
      expect(Math.abs((await encoder.read(text)).logOdds - expected)).toBeLessThan(0.3);
    }
  });

  it('scores a paper the same whatever follows it', async () => {
    const papers = Object.values(FAMILY);
    const [[alone], [first]] = await Promise.all(
      [papers.slice(0, 1), papers].map((each) => traceWith({ profile: 'standard' }, each)),
    );
    expect(first).toEqual(alone);
  });

  it('refuses weights that are not its own', async () => {
    const bundle = scratch(onTestFinished);
    cpSync(folder, bundle, { recursive: true });
    appendFileSync(join(bundle, 'onnx/model_quantized.onnx'), ' ');
    await expect(loadModel({ bundle })).rejects.toMatchObject({ code: 'BUNDLE_MISMATCH' });
  });

  it('ends without a crash when its reader leaves in the middle', async () => {
    const { child, done } = start(['trace', scratch(onTestFinished, corpus(150)), '--profile', 'standard']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/terminate|abort/i) });
  });
});
