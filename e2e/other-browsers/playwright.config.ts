import { defineConfig } from '@playwright/test';
import browserTests from '../playwright.config.ts';

// The whole suite runs in one browser, usually Chromium's headless shell. These are the parts where others may differ.
export default defineConfig(browserTests, {
  testDir: '..',
  outputDir: '../results/other-browsers',
  globalSetup: '../support/seed-template.ts',
  // A second worker would start each browser again.
  workers: 1,
  projects: [
    {
      name: 'firefox',
      testMatch: ['lawyer/whole-life.spec.ts', 'pdf-viewers.spec.ts'],
      use: {
        browserName: 'firefox',
        // An ordinary Firefox, over WebDriver BiDi. Without the channel, Playwright needs its own patched build.
        channel: 'moz-firefox',
        // Playwright's screenshots add a style that the content security policy refuses, which would hide the failure.
        screenshot: 'off',
        launchOptions: {
          executablePath: process.env.FIREFOX_PATH,
          firefoxUserPrefs: {
            // So that it cannot reach Mozilla's services: no name but localhost is looked up, and no proxy is asked.
            'network.dns.disabled': true,
            'network.trr.mode': 5,
            'network.proxy.type': 0,
            'network.captive-portal-service.enabled': false,
            // Fewer processes to start, and less to draw without a graphics card.
            'dom.ipc.processPrelaunch.enabled': false,
            'fission.autostart': false,
            'ui.prefersReducedMotion': 1,
          },
        },
      },
    },
    { name: 'full-chromium', testMatch: 'pdf-viewers.spec.ts' },
  ],
});
