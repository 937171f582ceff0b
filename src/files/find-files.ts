import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

/** HTML is listed too, so that a saved web page is refused by name rather than passed over. */
const PAPER_FILE = /\.(xml|tei|nxml|pdf|html?|json|gz)$/i;

/** Editors and file managers leave hidden files beside the real ones. */
export function isHidden(path: string): boolean {
  return /^(\.|~\$|__MACOSX$)/.test(basename(path));
}

export function looksLikePaper(path: string): boolean {
  return PAPER_FILE.test(path) && !isHidden(path);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/**
 * The files that these paths stand for, in the order given; a folder stands for the wanted files below it, in name order.
 * A path that cannot be listed is returned as it is, so that reading it gives the cause.
 */
export function findFiles(paths: readonly string[], wanted = PAPER_FILE): string[] {
  return paths.flatMap((path) => (isFolder(path) ? filesBelow(path, wanted, []) : [path]));
}

function filesBelow(folder: string, wanted: RegExp, ancestors: readonly string[]): string[] {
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
    .flatMap((path) =>
      isFolder(path) ? filesBelow(path, wanted, [...ancestors, real]) : wanted.test(path) ? [path] : [],
    );
}
