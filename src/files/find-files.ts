import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Formats that are not read yet are listed too, so that they are refused by name rather than passed over. */
const PAPER_FILE = /\.(xml|tei|nxml|pdf|html?|json|gz)$/i;

/** Editors and file managers leave hidden files beside the real ones. */
export function isHidden(path: string): boolean {
  return /^(\.|~\$|__MACOSX$)/.test(basename(path));
}

export function looksLikePaper(path: string): boolean {
  return PAPER_FILE.test(path) && !isHidden(path);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/**
 * The files that these paths stand for, in the order given; a folder stands for the papers below it, in name order.
 * A path that cannot be listed is returned as it is, so that reading it gives the cause.
 */
export function findFiles(paths: readonly string[]): string[] {
  return paths.flatMap((path) => (isFolder(path) ? papersBelow(path, []) : [path]));
}

function papersBelow(folder: string, ancestors: readonly string[]): string[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    return [folder];
  }
  const real = realpathSync(folder);
  if (ancestors.includes(real)) return [];
  return names
    .filter((name) => !isHidden(name))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? papersBelow(path, [...ancestors, real]) : looksLikePaper(path) ? [path] : []));
}
