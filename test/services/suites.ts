import { describe, inject, it } from 'vitest';
import type { Services, Unavailable } from './acquire.js';
import { whyNoJavaServers } from './availability.js';

declare module 'vitest' {
  interface ProvidedContext {
    services?: Services | Unavailable;
  }
}

/** A suite on the Kafka and Neo4j that the whole run shares. */
export function describeWithServices(name: string, suite: (services: Services) => void): void {
  const services = inject('services');
  if (!services) throw new Error('Only files named *.service.test.ts get Kafka and Neo4j.');
  describe(name, () => ('unavailable' in services ? skip(services.unavailable) : suite(services)));
}

/** A suite that starts private servers or Kafka's console clients, which need Java even where Docker runs. */
export function describeWithJava(name: string, suite: () => void): void {
  describe(name, { timeout: 180_000 }, async () => {
    const reason = await whyNoJavaServers();
    return reason ? skip(reason) : suite();
  });
}

function skip(reason: string): void {
  it('needs real servers', (context) => context.skip(reason));
}
