import { afterAll, beforeAll, expect, it } from 'vitest';
import type { LlmOptions } from '../../../src/index.js';
import { grownFrom, WORKS } from '../../fixtures/family.js';
import { describeWith, findProgram } from '../../needs.js';
import { traceWith } from '../trace-with.js';
import { findGguf, startLlamaServer } from './llama-server.js';

const PAPER = grownFrom(WORKS.sparse, WORKS.tides);
const gguf = findProgram('llama-server') && findGguf();

describeWith('llama.cpp', gguf, 'needs llama-server on the PATH, and SmolLM2 from the Hugging Face Hub', (model) => {
  let server: Awaited<ReturnType<typeof startLlamaServer>>;
  beforeAll(async () => {
    server = await startLlamaServer(model, 512);
  }, 120_000);
  afterAll(() => server?.stop());

  const rank = async (paper: string, options: LlmOptions) =>
    (
      await traceWith({ profile: 'llm', llm: { url: server.url, model: 'smollm2', cache: 'none', ...options } }, [
        paper,
      ])
    )[0];

  it('gives verdicts, also of a paper that is over its context window', { timeout: 180_000 }, async () => {
    const long = PAPER.replace('</body>', `<div><p>${'The tide goes out again. '.repeat(300)}</p></div></body>`);
    expect(await rank(long, { mode: 'pointwise', variants: 1 })).toMatchObject({ llm: { used: true }, warnings: [] });
  });

  it('answers a listwise request, and however poorly, the source stays first', { timeout: 180_000 }, async () => {
    const { edges, warnings } = await rank(PAPER, {});
    expect(edges[0].ref).toBe('b1');
    expect(warnings.filter((warning) => !warning.includes('names no reference'))).toEqual([]);
  });
});
