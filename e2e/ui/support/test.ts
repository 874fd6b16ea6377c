import { test as base, expect } from 'vitest';
import { Portal } from '../../support/portal.ts';
import './matchers.ts';
import { Page } from './page.ts';

export { dropped, refused } from '../../support/network.ts';
export { expect };

export const phone = { width: 390 };

interface Visit {
  /** Starts signed in as this user. */
  as?: string;
  language?: string;
  width?: number;
}

interface Fixtures {
  /** Each test file has a demo of its own; within a file, tests keep to their own sample cases. */
  portal: Portal;
  /** Opens a path in a new browser of its own. */
  visit: (path: string, options?: Visit) => Promise<Page>;
  /** Any console error or uncaught exception fails a test, unless it is named here. */
  allowErrors: (...patterns: RegExp[]) => void;
  allowed: RegExp[];
}

export const test = base.extend<Fixtures>({
  portal: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const portal = await Portal.fromTemplate();
      await use(portal);
      await portal.stop('SIGKILL');
    },
    { scope: 'file' },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  allowed: ({}, use) => use([]),
  allowErrors: ({ allowed }, use) => use((...patterns) => void allowed.push(...patterns)),

  async visit({ portal, allowed }, use) {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (path, { as, language, width = 1280 } = {}) => {
      const page = new Page({ origin: portal.url, width, onError: (text) => errors.push(text) });
      pages.push(page);
      const state = { ...(as && (await portal.sessionOf(as))), settings: language ? { language } : {} };
      await page.goto(path, { localStorage: as || language ? { state: JSON.stringify(state) } : {} });
      return page;
    });
    for (const page of pages) await page.close();
    expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});
