import { defineConfig } from 'vitest/config';

const SERVICE_TESTS = 'test/**/*.service.test.ts';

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
