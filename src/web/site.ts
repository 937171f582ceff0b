import { createRequire } from 'node:module';
import type { Model } from '../score/model.js';
import type { Browser } from '../store/browse/browser.js';
import { browserOf, openToBrowse } from '../store/browse/open-browser.js';
import { SearchIndex } from '../store/browse/search-index.js';
import type { Store } from '../store/store.js';
import { Uploads } from './uploads.js';

export const VERSION: string = createRequire(import.meta.url)('../../package.json').version;

export interface SiteOptions {
  /** Without one, the store is in memory. */
  readonly location?: string;
  readonly model: Model;
  readonly grobid?: string;
  readonly queryTimeoutMs: number;
  /** Is told of failures that no caller hears of in full. */
  readonly report: (error: unknown) => void;
}

/** What the routes work with. */
export interface Site extends SiteOptions {
  readonly store: Store;
  readonly browser: Browser;
  readonly index: SearchIndex;
  readonly uploads: Uploads;
  close(): Promise<void>;
}

export async function openSite(options: SiteOptions): Promise<Site> {
  const store = await openToBrowse(options.location);
  const browser = await browserOf(store);
  const index = new SearchIndex(store, browser, options.report);
  const uploads = new Uploads(store, options);
  async function close(): Promise<void> {
    await Promise.all([index.stop(), uploads.finished()]);
    await store.close();
  }
  return { ...options, store, browser, index, uploads, close };
}
