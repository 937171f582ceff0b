import type { Author } from './paper.js';

/** Without the fields that are undefined. */
export function known<T extends object>(fields: T): T {
  const result = {} as T;
  for (const name in fields) if (fields[name] !== undefined) result[name] = fields[name];
  return result;
}

/** A name given in one piece, as `Ames, Zoë` or `Zoë Ames`. */
export function splitName(name: string): Author | undefined {
  if (!name) return undefined;
  const comma = name.indexOf(', ');
  if (comma > 0) return { given: name.slice(comma + 2), family: name.slice(0, comma) };
  const space = name.lastIndexOf(' ');
  return { given: name.slice(0, Math.max(0, space)), family: name.slice(space + 1) };
}

/** `MC` and `M.C.` as GROBID writes them, `M C`, so that they are not taken for a name. */
export function spreadInitials(given: string): string {
  return /^(?:\p{Lu}[. -]{0,2}){1,4}$/u.test(given) ? [...given.replace(/[. -]/g, '')].join(' ') : given;
}
