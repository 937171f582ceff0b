import { fileURLToPath } from 'node:url';

export const PROFILES = ['fast', 'standard', 'llm'] as const;

/** The folder of a shipped bundle. */
export function bundleFolder(profile: 'fast' | 'standard'): string {
  return fileURLToPath(new URL(`../../models/${profile}`, import.meta.url));
}
