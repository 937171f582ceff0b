import type { Option } from 'commander';
import { option } from './options.js';

/** Gives `flags.grobid`, which `read` and `trace` take as it is. */
export function grobidOption(): Option {
  return option('--grobid <url>', 'a GROBID server that converts PDFs, such as http://127.0.0.1:8070');
}
