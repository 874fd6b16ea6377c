import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'server',
    include: ['src/**/*.test.ts'],
    globalSetup: ['src/testing/global-setup.ts'],
    // Each file has a database and an app of its own, so files can share their modules and the compiled PGlite.
    isolate: false,
    // Generous, because a slow machine must not fail a test. Nothing waits this long when all is well.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
