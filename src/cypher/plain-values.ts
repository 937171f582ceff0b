import type { Json } from './engine.js';

/** An integer that a double cannot hold becomes its digits, and JSON has no NaN or infinity. */
export function plainNumber(value: number | bigint): Json {
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** With its keys in order, which neither engine promises. */
export function plainMap(map: object, plain: (value: unknown) => Json): Json {
  const entries = Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, value]) => [key, plain(value)]));
}
