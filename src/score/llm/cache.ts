import { hash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { Answer, Question } from './backend.js';

const FORMAT = 1;

const keptSchema = z.object({ format: z.literal(FORMAT), value: z.union([z.number(), z.string()]) });

/** Answers on disk, a file each, named by a hash of the question. Processes may share it. Its faults are misses. */
export class AnswerCache {
  constructor(
    private readonly folder: string,
    private readonly model: string,
  ) {}

  async find(question: Question): Promise<Answer['value'] | undefined> {
    try {
      return keptSchema.parse(JSON.parse(await readFile(this.pathOf(question), 'utf8'))).value;
    } catch {
      return undefined;
    }
  }

  async keep(question: Question, value: Answer['value']): Promise<void> {
    const path = this.pathOf(question);
    const partial = `${path}.${randomUUID()}`;
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(partial, JSON.stringify({ format: FORMAT, value }));
      await rename(partial, path);
    } catch {
      // The answer is still good, and will only be paid for again.
    }
  }

  private pathOf({ prompt, kind, maxTokens }: Question): string {
    const name = hash('sha256', JSON.stringify([this.model, kind, maxTokens, prompt]));
    return join(this.folder, name.slice(0, 2), `${name.slice(2)}.json`);
  }
}
