import { createReadStream, statSync } from 'node:fs';
import { readDump } from '../dumps/read-dump.js';
import { HeadwaterError } from '../errors.js';
import { findFiles } from '../files/find-files.js';
import { STDIN } from '../files/read-files.js';
import type { CatalogueRecord } from '../link/catalogue/record.js';
import { GuestWriter } from '../link/guest-writer.js';
import { sum } from '../numbers.js';
import { openStore } from '../store/open-store.js';
import { Progress } from './output/progress.js';
import { count, note } from './output/terminal.js';
import { stopSignal } from './stop-signal.js';

const DUMP_FILE = /\.(json|jsonl|ndjson|gz)$/i;
const MEGABYTE = 1e6;
/** A batch ends at whichever comes first, which bounds a transaction and the memory that it takes. */
const RECORDS_PER_BATCH = 1000;
const REFERENCES_PER_BATCH = 20_000;
const FAULTS_SHOWN = 20;

/** Returns the exit status. */
export async function importDumps(paths: readonly string[], location: string): Promise<number> {
  const files = findFiles(paths, DUMP_FILE);
  if (files.length === 0)
    throw new HeadwaterError('CONFIGURATION', `No .json, .jsonl or .gz file was found in ${paths.join(', ')}.`);
  const stop = stopSignal();
  const store = await openStore(location);
  const writer = new GuestWriter(store);
  const size = sum(files, (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  const progress = new Progress(Math.ceil(size / MEGABYTE), 'megabyte');
  const tally = { bytes: 0, records: 0, created: 0, merged: 0, faults: 0 };

  async function* bytesOf(path: string): AsyncGenerator<Buffer> {
    for await (const chunk of path === STDIN ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 18 })) {
      if (Math.floor((tally.bytes + chunk.length) / MEGABYTE) > Math.floor(tally.bytes / MEGABYTE)) progress.advance();
      tally.bytes += chunk.length;
      yield chunk;
    }
  }

  async function* records(): AsyncGenerator<CatalogueRecord> {
    for (const path of files) {
      for await (const item of readDump(bytesOf(path))) {
        if (stop.aborted) return;
        if (!('fault' in item)) yield item;
        else if (++tally.faults <= FAULTS_SHOWN) {
          progress.clear();
          note(`Skipped in ${path}: ${item.fault}.`);
        }
      }
    }
  }

  try {
    for await (const batch of inBatches(records())) {
      const listings = (await writer.write((each) => each.import(batch)))?.listings ?? [];
      tally.records += batch.length;
      for (const { created } of listings) tally[created ? 'created' : 'merged'] += 1;
    }
    await writer.finish();
  } finally {
    progress.clear();
    await store.close();
  }
  const { records: read, created, merged, faults } = tally;
  const skipped = faults > 0 ? ` Skipped ${count(faults, 'faulty part')}.` : '';
  note(
    `Read ${count(read, 'record')}: ${created} new, ${merged} merged with known works, ${read - created - merged} imported before.${skipped}`,
  );
  if (stop.aborted) note('Stopped. The same command goes on from here.');
  return stop.aborted ? stop.reason : Math.sign(faults);
}

async function* inBatches(records: AsyncIterable<CatalogueRecord>): AsyncGenerator<CatalogueRecord[]> {
  let batch: CatalogueRecord[] = [];
  let references = 0;
  for await (const record of records) {
    references += record.references.length;
    if (batch.push(record) < RECORDS_PER_BATCH && references < REFERENCES_PER_BATCH) continue;
    yield batch;
    [batch, references] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
