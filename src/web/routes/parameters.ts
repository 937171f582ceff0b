import { z } from 'zod';
import type { Page } from '../schemas.js';

export const id = z.string().regex(/^[\w-]{1,64}$/, "It must be a paper's id");

export const integer = (least: number, most: number) => z.coerce.number().int().min(least).max(most);

export const paging = {
  cursor: integer(0, Number.MAX_SAFE_INTEGER).optional().describe('The `next` of the page before.'),
  limit: integer(1, 100).default(20),
};

/** A page of a list whose cursor is an offset. `read` is asked for one item more, to tell whether any follow. */
export async function pageFrom<Item>(
  { cursor = 0, limit }: { cursor?: number; limit: number },
  read: (slice: { offset: number; limit: number }) => Promise<Item[]> | Item[],
): Promise<Page<Item>> {
  const items = await read({ offset: cursor, limit: limit + 1 });
  return { items: items.slice(0, limit), next: items.length > limit ? cursor + limit : null };
}
