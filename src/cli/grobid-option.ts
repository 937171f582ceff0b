import type { Option } from 'commander';
import { apiOf } from '../read/grobid/address.js';
import { option } from './options.js';

/** Gives `flags.grobid`, which `read` and `trace` take as it is. A wrong address fails now, not at the first PDF. */
export function grobidOption(): Option {
  return option('--grobid <url>', 'a GROBID server that converts PDFs, such as http://127.0.0.1:8070').argParser(
    (address) => {
      if (address) apiOf(address);
      return address || undefined;
    },
  );
}
