import type { Browser, Citing, WorkSummary } from '../store/browse/browser.js';
import { PaperText } from './paper-text.js';
import { ApiError } from './problems.js';

async function worksById(browser: Browser, ids: Iterable<string>): Promise<Map<string, WorkSummary>> {
  return new Map((await browser.works([...new Set(ids)])).map((work) => [work.id, work]));
}

/** Each item with its work, leaving out those that were removed meanwhile. */
export async function withWorks<Item>(
  browser: Browser,
  items: readonly Item[],
  idOf: (item: Item) => string,
): Promise<[Item, WorkSummary][]> {
  const works = await worksById(browser, items.map(idOf));
  return items.flatMap((item): [Item, WorkSummary][] => {
    const work = works.get(idOf(item));
    return work ? [[item, work]] : [];
  });
}

export async function requireWork(browser: Browser, id: string): Promise<WorkSummary> {
  const [work] = await browser.works([id]);
  if (work) return work;
  throw new ApiError('NOT_FOUND', 'This store has no paper with that id. Ids differ between stores: search by title.');
}

/** A source that only the user named has no stored evidence, so its sentence comes from the paper's text. */
export function withQuotes(browser: Browser, citings: readonly Citing[]): Promise<Citing[]> {
  return Promise.all(
    citings.map(async (citing) => {
      if (citing.verdict !== 'right' || citing.quote !== null) return citing;
      const text = await PaperText.load(browser, citing.paper);
      const edges = text?.ranking.edges.filter(({ work }) => work.id === citing.work) ?? [];
      return { ...citing, quote: edges.flatMap((edge) => text?.quotes(edge) ?? [])[0]?.text ?? null };
    }),
  );
}
