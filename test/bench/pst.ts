import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireData } from '../data.js';

export const PST = join(requireData(), 'pst');
export const PAPERS = join(PST, 'paper-xml');
export const LABELS = join(PST, 'paper_source_trace_train_ans.json');

/** File names within `PAPERS`, oldest first. */
export const STREAM_ORDER = readFileSync(join(PST, 'order.txt'), 'utf8')
  .trim()
  .split('\n')
  .map((key) => `${key}.xml`);
