import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { NEURAL_RUNTIME } from './transformers.js';

export const PROFILES = ['fast', 'standard', 'llm'] as const;

/** The folder of a shipped bundle. */
export function bundleFolder(profile: 'fast' | 'standard'): string {
  return fileURLToPath(new URL(`../../models/${profile}`, import.meta.url));
}

/** The most accurate profile that runs on what is installed. */
export function defaultProfile(): 'fast' | 'standard' {
  try {
    createRequire(createRequire(import.meta.url).resolve(NEURAL_RUNTIME)).resolve('onnxruntime-node');
    return 'standard';
  } catch {
    return 'fast';
  }
}
