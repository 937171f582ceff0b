import { HeadwaterError } from '../errors.js';
import type { Store, TracedTitle } from './store.js';

const SHOWN = 5;

/** The one traced paper with this id, or with this title whatever its case and punctuation. */
export async function findTraced(store: Store, titleOrId: string): Promise<TracedTitle> {
  const papers = await store.listTraced(titleOrId);
  if (papers.length === 1) return papers[0];
  if (papers.length === 0) throw new HeadwaterError('QUERY', `No traced paper has the title or id "${titleOrId}".`);
  const ids = papers.slice(0, SHOWN).map(({ id, year }) => `${id} (${year ?? 'no year'})`);
  const more = papers.length > SHOWN ? '; and more' : '';
  throw new HeadwaterError(
    'QUERY',
    `Several papers are titled "${titleOrId}". Give one's id: ${ids.join('; ')}${more}.`,
  );
}
