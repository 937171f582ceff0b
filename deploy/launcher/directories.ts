import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const deployDirectory: string = fileURLToPath(new URL('..', import.meta.url));

export function jarCacheDirectory(): string {
  return resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'headwater', 'jars');
}

/** One for each user and not for each checkout, because every checkout wants the same two ports. */
export function servicesDirectory(): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  return resolve(process.env.HEADWATER_SERVICES_DIR || join(state, 'headwater', 'services'));
}
