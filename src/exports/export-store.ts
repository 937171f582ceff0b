import { HeadwaterError } from '../errors.js';
import { unpack } from '../packing.js';
import type { Paper } from '../read/paper.js';
import { browserOf } from '../store/browse/open-browser.js';
import type { Store } from '../store/store.js';
import { toBibtex } from './bibtex.js';
import { csvOf, EDGE_HEADER } from './csv.js';
import { exportedRankings, type Selection } from './exported-edges.js';
import type { ExportFormat } from './formats.js';
import { graphOf, toGexf, toGraphMl } from './graph-files.js';

/** The text of an export, in pieces. Every format heeds the user's corrections. */
export async function* exportStore(store: Store, format: ExportFormat, selection: Selection): AsyncGenerator<string> {
  const rankings = exportedRankings(store, selection);
  if (format === 'csv') {
    yield EDGE_HEADER;
    for await (const ranking of rankings) yield csvOf(ranking);
  } else if (format === 'gexf') yield toGexf(await graphOf(rankings, store));
  else if (format === 'graphml') yield* toGraphMl(await graphOf(rankings, store));
  else if (selection.paper === undefined)
    throw new HeadwaterError('QUERY', "BibTeX is of one paper's sources. Name the paper.");
  else {
    const version = await (await browserOf(store)).version(selection.paper);
    const entries = new Map(version && unpack<Paper>(version.document).entries.map((entry) => [entry.ref, entry]));
    for await (const { edges } of rankings) yield toBibtex(edges.flatMap(({ ref }) => entries.get(ref) ?? []));
  }
}
