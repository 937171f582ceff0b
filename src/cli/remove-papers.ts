import { openRepublisher, type Republisher } from '../kafka/republish.js';
import type { KafkaOptions } from '../kafka/settings.js';
import { GuestWriter } from '../link/guest-writer.js';
import { browserOf } from '../store/browse/open-browser.js';
import { findTraced } from '../store/find-traced.js';
import { openStore } from '../store/open-store.js';
import { count, note } from './output/terminal.js';

export interface RemoveFlags extends KafkaOptions {
  readonly store: string;
}

/** Every name is checked before anything is removed. */
export async function removePapers(titlesOrIds: readonly string[], flags: RemoveFlags): Promise<void> {
  const store = await openStore(flags.store, { existing: true });
  let kafka: Republisher | undefined;
  try {
    const papers = await Promise.all(titlesOrIds.map((each) => findTraced(store, each)));
    kafka = await openRepublisher(flags);
    const [writer, browser] = [new GuestWriter(store), await browserOf(store)];
    for (const { id, title } of papers) {
      // Kafka first, as a paper that has left the store cannot be named for another try.
      await kafka?.send([[id, null]]);
      const removal = await writer.write((each) => each.remove(id));
      if (!removal) continue;
      for (const { work } of await browser.corrections(id)) await browser.dropCorrection(id, work);
      const others = removal.dropped.filter(([, work]) => work !== id).length;
      const stays = others === removal.dropped.length ? ' It stays as a cited work.' : '';
      note(`Removed "${title ?? id}", and ${count(others, 'work')} that only it cited.${stays}`);
    }
    await writer.finish();
  } finally {
    await Promise.all([kafka?.close(), store.close()]);
  }
}
