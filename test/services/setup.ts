import type { TestProject } from 'vitest/node';
import { acquireServices } from './acquire.js';

export default async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const acquired = await acquireServices();
  if ('unavailable' in acquired) {
    console.warn(`Skipping the tests that need Kafka and Neo4j: ${acquired.unavailable}`);
    project.provide('services', acquired);
    return undefined;
  }
  const { release, ...services } = acquired;
  project.provide('services', services);
  return release;
}
