import { defineConfig } from 'vitest/config';
import { SHORT_RUN } from './deploy/launcher/java.js';

const SERVICE_TESTS = 'test/**/*.service.test.ts';

// The tests' servers live for minutes at most. Set here, it also reaches those that the global setup starts.
process.env.JDK_JAVA_OPTIONS ??= SHORT_RUN.join(' ');

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: [SERVICE_TESTS],
          maxWorkers: 2,
          testTimeout: 60_000,
          // Some hooks start a private Kafka or Neo4j.
          hookTimeout: 180_000,
        },
      },
      {
        test: {
          name: 'service',
          include: [SERVICE_TESTS],
          globalSetup: 'test/services/setup.ts',
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
