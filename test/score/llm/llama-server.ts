import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../deploy/launcher/ports.js';
import { ROOT } from '../../cli/program.js';
import { eventually } from '../../service/rig/eventually.js';

const MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';

/** The smallest instruction model, downloaded and converted on first use. Undefined if that fails. */
export function findGguf(): string | undefined {
  const path = join(ROOT, 'work/llm/smollm2.gguf');
  const convert = [join(ROOT, 'models/training/python'), '-m', 'headwater_training.lora.to_gguf', MODEL, path];
  try {
    if (!existsSync(path)) execFileSync('bash', convert, { stdio: 'ignore' });
    return path;
  } catch {
    return undefined;
  }
}

export async function startLlamaServer(model: string, context: number) {
  const port = await freePort();
  const flags = ['--host', '127.0.0.1', '--port', port, '--ctx-size', context, '--parallel', 1, '--threads', 1];
  const child = spawn('llama-server', ['--model', model, '--offline', ...flags.map(String)], { stdio: 'ignore' });
  process.once('exit', () => child.kill('SIGKILL'));
  const healthy = () =>
    fetch(`http://127.0.0.1:${port}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  await eventually('llama-server', healthy);
  return { url: `http://127.0.0.1:${port}/v1`, stop: () => void child.kill('SIGKILL') };
}
