import type { Page } from '@playwright/test';

/** What the page has asked for. `bytes` is the compressed body, and 0 when the cache gave it. */
export const resources = (page: Page) =>
  page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map((entry) => ({
      path: new URL(entry.name).pathname,
      bytes: entry.transferSize > 300 ? entry.encodedBodySize : 0,
    })),
  );

export const scripts = async (page: Page) => (await resources(page)).filter(({ path }) => /\.m?js$/.test(path));

export const remotesLoaded = async (page: Page) =>
  [...new Set((await resources(page)).flatMap(({ path }) => /^\/remotes\/([^/]+)/.exec(path)?.[1] ?? []))].sort();
