import type { AnyChange, Change, Removal } from '../link/change.js';
import { type CatalogueRows, catalogueRows } from './catalogue-rows.js';
import { type GraphRows, graphRows } from './graph-rows.js';

export type Effect =
  | { readonly kind: 'papers'; readonly rows: GraphRows }
  | { readonly kind: 'import'; readonly rows: CatalogueRows }
  | Removal;

/** What a store must write for these changes, in order. Consecutive papers are folded into one effect. */
export function effectsOf(changes: readonly AnyChange[]): Effect[] {
  const effects: Effect[] = [];
  let papers: Change[] = [];
  const foldPapers = (): void => {
    if (papers.length > 0) effects.push({ kind: 'papers', rows: graphRows(papers) });
    papers = [];
  };
  for (const change of changes) {
    if (change.kind === undefined) {
      papers.push(change);
      continue;
    }
    foldPapers();
    effects.push(change.kind === 'import' ? { kind: 'import', rows: catalogueRows(change) } : change);
  }
  foldPapers();
  return effects;
}

/** About how many works and edges a change writes. */
export function sizeOf(change: AnyChange): number {
  if (change.kind === undefined) return change.citations.length;
  if (change.kind === 'removal') return change.dropped.length + change.pageranks.length;
  return change.edges.reduce((size, [, works]) => size + works.length, change.listings.length);
}
