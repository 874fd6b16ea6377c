import { configDefaults, defineConfig } from 'vitest/config';
import plain from '../../../vitest.config.ts';
import { ProgramsFirst } from './programs-first.ts';
import { stackTests, testsLeftToUnit } from './storage-tests.ts';

const exclude = [...configDefaults.exclude, ...(process.env.EACH_TEST_ONCE ? testsLeftToUnit : [])];
const shared = { ...plain.test, exclude, globalSetup: [] };
const hostileInput = 'src/app/malformed-input.test.ts';
const heapMegabytes = '256';

// The same tests on PostgreSQL and S3, and those that need the real thing.
export default defineConfig({
  test: {
    globalSetup: ['src/testing/stack/start-stack.ts', 'src/testing/global-setup.ts', 'src/testing/bundle-converter.ts'],
    maxWorkers: '100%',
    sequence: { sequencer: ProgramsFirst },
    projects: [
      { test: { ...shared, name: 'stack', include: stackTests.filter((path) => path !== hostileInput) } },
      {
        test: {
          ...shared,
          name: 'small-heap',
          include: [hostileInput],
          // The young generation is fixed too, because its default differs between versions of Node.
          execArgv: ['--single-threaded-gc', '--max-semi-space-size=16', `--max-old-space-size=${heapMegabytes}`],
          env: { HEAP_MB: heapMegabytes },
        },
      },
    ],
  },
});
