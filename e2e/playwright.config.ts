import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: 'results/main',
  globalSetup: './support/seed-template.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Generous, because a busy machine must not fail a test. No test asserts a duration.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    // Neither may show: a first visit is Dutch, and times are Amsterdam's.
    locale: 'en-US',
    timezoneId: 'America/New_York',
    // Drawing animations without a graphics card is costly. The tests of a whole case keep them.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      args: [
        '--disable-quic',
        '--disable-gpu',
        // Most pages live for seconds: optimising wins its processor time back only for the busiest code.
        '--js-flags=--invocation-count-for-maglev=3000 --no-turbofan --single-threaded-gc',
        // Fewer processes to start, and to pass messages between.
        '--disable-site-isolation-trials',
        '--in-process-gpu',
        // This list replaces Playwright's own, which holds the first name.
        '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2',
      ],
    },
  },
});
