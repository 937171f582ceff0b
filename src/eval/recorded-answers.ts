import { readFile } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { z } from 'zod';
import { HeadwaterError } from '../errors.js';

const answerSchema = z.record(z.string(), z.coerce.number().min(0).max(1).catch(0)).catch({});

/** Each paper's first listwise answer, from a file of `{KEY: [{REF: confidence}]}`. */
export async function readRecordedAnswers(path: string): Promise<Map<string, Record<string, number> | undefined>> {
  try {
    const json = JSON.parse(decodeBuffer(await readFile(path), { defaultEncoding: 'utf-8' }));
    const papers = z.record(z.string(), z.array(answerSchema)).parse(json);
    return new Map(Object.entries(papers).map(([key, [first]]) => [key, first]));
  } catch (cause) {
    const message = `${path} cannot be read as recorded answers, of the form {"KEY": [{"b3": 0.9}]}.`;
    throw new HeadwaterError('CONFIGURATION', message, { cause });
  }
}
