import type { Store } from '../store.js';
import { browserOf } from './open-browser.js';

/** Where both stores have a verdict on an edge, the source's wins. */
export async function copyCorrections(source: Store, target: Store): Promise<void> {
  const corrections = await (await browserOf(source)).corrections();
  if (corrections.length > 0) await (await browserOf(target)).saveCorrections(corrections);
}
