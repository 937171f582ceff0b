import { HeadwaterError } from '../errors.js';
import { titleKey } from '../store/text.js';
import type { Engine, Json } from './engine.js';

const SHOWN = 5;

const candidates = (condition: string) => `
  MATCH (p:Paper) WHERE ${condition}
  RETURN p.id AS id, p.year AS year, p.title AS title, p.traced AS traced, p.pagerank AS pagerank
  ORDER BY traced DESC, pagerank DESC, id LIMIT ${SHOWN + 1}`;

function listOf(rows: readonly (readonly Json[])[]): string {
  const papers = rows
    .slice(0, SHOWN)
    .map(([id, year, title, traced]) => `${id} "${title}" (${year ?? 'no year'}${traced ? ', traced' : ''})`);
  return ` ${papers.join('; ')}${rows.length > SHOWN ? '; and more' : ''}.`;
}

/** The id of the one paper with this id, or with this title whatever its case and punctuation. */
export async function findPaper(engine: Engine, titleOrId: string): Promise<string> {
  const where = async (condition: string, value: string | null) =>
    value === null ? [] : (await engine.query(candidates(condition), { value })).rows;
  if ((await where('p.id = $value', titleOrId)).length > 0) return titleOrId;

  const key = titleKey(titleOrId);
  const namesakes = await where('p.titleKey = $value', key);
  if (namesakes.length === 1) return String(namesakes[0][0]);
  if (namesakes.length > 1) {
    throw new HeadwaterError('QUERY', `Several papers are titled "${titleOrId}". Give one's id:${listOf(namesakes)}`);
  }
  const similar = await where('p.titleKey CONTAINS $value', key);
  const hint = similar.length > 0 ? ` These titles contain it:${listOf(similar)}` : '';
  throw new HeadwaterError('QUERY', `No paper has the title or id "${titleOrId}".${hint}`);
}
