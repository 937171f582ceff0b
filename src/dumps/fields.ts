import { z } from 'zod';
import { known, splitName } from '../read/description.js';
import { CAPS } from '../read/limits.js';
import type { Author } from '../read/paper.js';
import { clip, tidy } from '../read/text.js';

// Dumps hold nulls, empty strings and numbers as text. A field of the wrong kind reads as unknown.

export const ABSTRACT_LENGTH = 4_000;

function clean(text: string, length: number): string | undefined {
  const plain = clip(text, 2 * length).replace(/<\/?(i|b|em|su[bp]|scp|(mml|jats):\w+)\b[^<>]*>/g, '');
  return clip(tidy(plain.replace(/[\p{Cc}\p{Cs}]/gu, ' ')).trim(), length) || undefined;
}

export function text(length: number): z.ZodType<string | undefined> {
  return lenient(z.string().transform((value) => clean(value, length)));
}

export function lenient<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

export function listOf<T>(item: z.ZodType<T>): z.ZodType<NonNullable<T>[]> {
  return z
    .array(lenient(item))
    .transform((items) => items.filter((each) => each !== undefined && each !== null))
    .catch([]);
}

export const id = z.union([z.string().min(1).max(200), z.number().transform(String)]);
export const name = text(CAPS.nameLength);
export const title = text(CAPS.titleLength);
export const year = lenient(z.coerce.number().int().min(1000).max(2999));
export const count = z.coerce.number().int().min(0).max(1e9).catch(0);

export function authorsOf(
  named: readonly { name?: string; institutions: readonly (string | undefined)[] }[],
): Author[] {
  return named.slice(0, CAPS.authors).flatMap(({ name = '', institutions: all }) => {
    // DBLP numbers namesakes, as in "Wei Lu 0002".
    const author = splitName(name.replace(/ \d{4}$/, ''));
    const institutions = all.filter((each) => each !== undefined).slice(0, CAPS.institutions);
    return author ? [known({ ...author, institutions: institutions.length > 0 ? institutions : undefined })] : [];
  });
}

/** The text of an index from each word to its positions. */
export const invertedIndex = lenient(
  z.record(z.string(), z.array(z.number())).transform((index) => {
    const words = Object.entries(index).flatMap(([word, places]) => places.map((place) => ({ word, place })));
    words.sort((a, b) => a.place - b.place);
    return clean(words.map(({ word }) => word).join(' '), ABSTRACT_LENGTH);
  }),
);
