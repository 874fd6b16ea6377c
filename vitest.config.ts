import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { name: 'units', include: ['{contracts,shared,shell,tooling,mf-*}/src/**/*.test.ts'] } },
      'server/vitest.config.ts',
    ],
  },
});
