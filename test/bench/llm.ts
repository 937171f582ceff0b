import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, ROOT } from '../cli/program.js';
import { findGguf, startLlamaServer } from '../score/llm/llama-server.js';
import { LABELS, PAPERS } from './pst.js';

const TUNED = join(ROOT, 'work/lora');
if (!existsSync(join(TUNED, 'held-out.jsonl'))) throw new Error('Run npm run train:lora first.');

function measure(name: string, ...flags: string[]): void {
  console.log(name);
  const papers = [PAPERS, '--labels', LABELS, '--rankings', join(TUNED, 'held-out.jsonl'), '--limit=52'];
  const small = ['--llm-context=640', '--llm-head=4', '--llm-variants=1', '--llm-concurrency=1', '--llm-cache=none'];
  execFileSync(process.execPath, [PROGRAM, 'fit-llm', ...papers, ...small, '--llm-mode=pointwise', ...flags], {
    stdio: 'inherit',
  });
}

const server = await startLlamaServer(findGguf(), 1024);
measure('SmolLM2 on llama.cpp', '--llm-url', server.url, '--llm-model=smollm2');
server.stop();
measure('SmolLM2 with LoRA on transformers.js', '--llm-model', TUNED);
