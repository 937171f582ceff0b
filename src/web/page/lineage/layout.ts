import type { Lineage } from '../../schemas.js';

export const CARD = { width: 176, height: 62 };
const STEP = { x: 196, y: 92 };
const SWEEPS = 8;

export interface Row {
  /** Given on the first row of each year. */
  readonly label?: string;
  readonly y: number;
  readonly cards: { readonly id: string; x: number }[];
}

/** A row for each year, oldest first, and more where a year is crowded or holds a work with its heir. */
export function layOut({ works, branches }: Lineage, perRow: number): Row[] {
  const yearOf = new Map(works.map(({ id, year }) => [id, year ?? 0]));
  const depths = new Map<string, number>();
  const sameYear = branches.filter(({ paper, work }) => yearOf.get(paper) === yearOf.get(work));
  // A bounded number of passes, since papers of one year may cite each other.
  for (let pass = 0; pass < 3; pass++) {
    for (const { paper, work } of sameYear)
      depths.set(paper, Math.max(depths.get(paper) ?? 0, 1 + (depths.get(work) ?? 0)));
  }

  const rows: Row[] = [];
  for (const year of [...new Set(yearOf.values())].sort((a, b) => a - b)) {
    const ids = works.map(({ id }) => id).filter((id) => yearOf.get(id) === year);
    const first = rows.length;
    for (const depth of [...new Set(ids.map((id) => depths.get(id) ?? 0))].sort((a, b) => a - b)) {
      const level = ids.filter((id) => (depths.get(id) ?? 0) === depth);
      while (level.length > 0) {
        const cards = level.splice(0, perRow).map((id, place) => ({ id, x: place * STEP.x }));
        rows.push({
          label: rows.length === first ? String(year || 'Undated') : undefined,
          y: rows.length * STEP.y,
          cards,
        });
      }
    }
  }
  untangle(rows, branches, perRow);
  return rows;
}

/** Moves each card to the free place nearest its relatives, and off the lines that pass through its row. */
function untangle(rows: readonly Row[], branches: Lineage['branches'], perRow: number): void {
  const spots = new Map(rows.flatMap(({ y, cards }) => cards.map((card) => [card.id, { card, y }] as const)));
  const lines = branches.flatMap(({ paper, work }) => {
    const [from, to] = [spots.get(paper), spots.get(work)];
    return from && to ? [[from, to] as const] : [];
  });
  const cost = (): number => {
    let total = 0;
    for (const [from, to] of lines) {
      total += ((from.card.x - to.card.x) / STEP.x) ** 2 * (STEP.y / Math.max(STEP.y, Math.abs(from.y - to.y)));
      for (let y = Math.min(from.y, to.y) + STEP.y; y < Math.max(from.y, to.y); y += STEP.y) {
        const x = from.card.x + ((to.card.x - from.card.x) * (y - from.y)) / (to.y - from.y);
        const reach = CARD.width / 2 + Math.abs(((to.card.x - from.card.x) * CARD.height) / 2 / (to.y - from.y));
        for (const card of rows[y / STEP.y].cards) if (Math.abs(card.x - x) < reach) total += 4;
      }
    }
    return total;
  };

  const places = Array.from({ length: 2 * perRow - 1 }, (_, place) => (place * STEP.x) / 2);
  for (const { cards } of rows) for (const card of cards) card.x += ((perRow - cards.length) * STEP.x) / 2;
  let best = cost();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { cards } of rows) {
      for (const card of cards) {
        for (const x of places) {
          const was = card.x;
          const blocking = cards.filter((other) => other !== card && Math.abs(other.x - x) < STEP.x);
          if (blocking.some((other) => other.x !== x)) continue;
          card.x = x;
          for (const other of blocking) other.x = was;
          const now = cost();
          if (now < best) best = now;
          else {
            card.x = was;
            for (const other of blocking) other.x = x;
          }
        }
      }
    }
  }
}
