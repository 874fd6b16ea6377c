import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { Portal } from './portal.ts';

export { expect };

export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export const animated = { reducedMotion: 'no-preference' } as const;

export interface Visit extends BrowserContextOptions {
  /** Starts signed in as this user. */
  as?: string;
  language?: string;
  /** Puts `page.clock` in charge of the page's timers. It runs until a test pauses it. */
  clock?: boolean;
  /** Claims a PDF viewer of its own, as a desktop browser has and a headless one may not. */
  pdfViewer?: boolean;
  /** Lets the shell fetch pages ahead. Else the browser asks to save data, so that a test decides what is fetched when. */
  prefetch?: boolean;
}

interface Fixtures {
  /** Each test file has a demo of its own; within a file, tests keep to their own sample cases. */
  portal: Portal;
  /** What that demo starts with. */
  settings: Record<string, string>;
  /** Opens a path in a new browser of its own. */
  visit: (path: string, options?: Visit) => Promise<Page>;
  /** Any console error, uncaught exception or CSP violation fails a test, unless it is named here. */
  allowErrors: (...patterns: RegExp[]) => void;
  allowed: RegExp[];
}

/** What the browser logs for an answer with this status. */
export const refused = (status: number) => new RegExp(`Failed to load resource.*status of ${status}`);

async function storedState(portal: Portal, { as, language }: Visit) {
  return { ...(as && (await portal.sessionOf(as))), settings: language ? { language } : {} };
}

export const test = base.extend<Fixtures, { running: { file?: string; portal?: Portal } }>({
  running: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const running: { portal?: Portal } = {};
      await use(running);
      await running.portal?.stop('SIGKILL');
    },
    { scope: 'worker' },
  ],

  settings: {},

  async portal({ running, settings }, use, { file }) {
    if (running.file !== file) {
      await running.portal?.stop('SIGKILL');
      Object.assign(running, { file, portal: await Portal.fromTemplate(settings) });
    }
    await use(running.portal as Portal);
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  allowed: ({}, use) => use([]),
  allowErrors: ({ allowed }, use) => use((...patterns) => void allowed.push(...patterns)),

  async visit({ browser, portal, allowed }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (path, options = {}) => {
      const { as, language, clock, pdfViewer, prefetch, baseURL = portal.url, ...rest } = options;
      const context = await browser.newContext({ ...rest, baseURL });
      contexts.push(context);
      context.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (error) => errors.push(String(error.error())));
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
        ),
      );
      if (pdfViewer)
        await context.addInitScript('Object.defineProperty(navigator, "pdfViewerEnabled", { value: true })');
      if (!prefetch)
        await context.addInitScript('Object.defineProperty(navigator.connection, "saveData", { value: true })');
      if (clock) await context.clock.install();
      const page = await context.newPage();
      // For the first load only. Playwright's own storageState would start a page of its own for it.
      const storing =
        (as || language) &&
        (await page.addInitScript(
          (state) => localStorage.setItem('state', JSON.stringify(state)),
          await storedState(portal, options),
        ));
      await page.goto(path, { waitUntil: 'commit' });
      // Not `load`, which a file that hangs holds up; and not sooner, or a `page.route` that follows can be missed.
      await page.locator('main').waitFor({ state: 'attached' });
      if (storing) await storing.dispose();
      return page;
    });
    const seen = [...errors];
    await Promise.all(contexts.map((context) => context.close()));
    expect(seen.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});
