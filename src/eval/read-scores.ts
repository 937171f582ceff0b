import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { z } from 'zod';
import { HeadwaterError, messageOf } from '../errors.js';
import type { Scores } from './judge.js';

const lineSchema = z.object({
  paper: z.object({ key: z.string() }),
  edges: z.array(z.object({ ref: z.string(), score: z.number() })),
});

export function scoresOf({ edges }: z.infer<typeof lineSchema>): Scores {
  return new Map(edges.map(({ ref, score }) => [ref, score]));
}

/** Each paper's scores by its key, from the output of `trace --format jsonl`. */
export async function readScores(path: string): Promise<Map<string, Scores>> {
  const scores = new Map<string, Scores>();
  let number = 0;
  try {
    const input = pipeline(createReadStream(path), new DecodeStream({ defaultEncoding: 'utf-8' }), () => {});
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number += 1;
      if (line.trim() === '') continue;
      const ranking = lineSchema.parse(JSON.parse(line));
      scores.set(ranking.paper.key, scoresOf(ranking));
    }
  } catch (cause) {
    const problem =
      number === 0
        ? `cannot be read: ${messageOf(cause)}`
        : `has no ranking on line ${number}. Make it with trace --format jsonl.`;
    throw new HeadwaterError('CONFIGURATION', `${path} ${problem}`, { cause });
  }
  return scores;
}
