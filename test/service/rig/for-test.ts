import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratch } from '../../cli/program.js';
import { corpus } from '../../fixtures/corpus.js';
import { Deployment } from './deployment.js';

/** A deployment that ends with the test. Its store is a new SQLite file, unless another is given. */
export function deploy(brokers: readonly string[], store = join(scratch(onTestFinished), 'graph.db')): Deployment {
  const deployment = new Deployment(brokers, store);
  onTestFinished(() => deployment.dispose());
  return deployment;
}

export function fictionalPapers(count: number): [key: string, xml: string][] {
  return Object.entries(corpus(count)).map(([name, xml]) => [name.replace('.xml', ''), xml]);
}
