import { fileURLToPath } from 'node:url';

/** The folder of a shipped bundle. */
export function bundleFolder(profile: 'fast' | 'standard'): string {
  return fileURLToPath(new URL(`../../models/${profile}`, import.meta.url));
}

export function defaultProfile(): 'fast' | 'standard' {
  return 'fast';
}
