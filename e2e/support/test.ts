import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { refused } from './network.ts';
import { Portal } from './portal.ts';
import { translatePage } from './translate.ts';

export { expect, refused };

export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export const animated = { reducedMotion: 'no-preference' } as const;

export interface Visit extends BrowserContextOptions {
  /** Starts signed in as this user. */
  as?: string;
  language?: string;
  /** Puts `page.clock` in charge of the page's timers. It runs until a test pauses it. */
  clock?: boolean;
  /**
   * Whether the browser says that it can show a PDF itself. If not, the portal draws the pages with pdf.js. A full
   * Chromium can and the headless shell cannot, so the test decides and not the browser. Default: `false`.
   */
  pdfViewer?: boolean;
  /** Lets the shell fetch pages ahead. Else the browser asks to save data, so that a test decides what is fetched when. */
  prefetch?: boolean;
  /** Gets no live updates, as a tab that has slept through a change. */
  stale?: boolean;
  /** As if the browser translates the page. */
  translated?: boolean;
}

interface Fixtures {
  /** Each test file has a demo of its own; within a file, tests keep to their own sample cases. */
  portal: Portal;
  /** What that demo starts with. */
  settings: Record<string, string>;
  /** Makes that demo a first start on the embedded database, in place of a copy. It takes several times as long. */
  firstStart: boolean;
  /** Opens a path in a new browser of its own. */
  visit: (path: string, options?: Visit) => Promise<Page>;
  /** Any console error, uncaught exception or CSP violation fails a test, unless it is named here. */
  allowErrors: (...patterns: RegExp[]) => void;
  allowed: RegExp[];
}

async function storedState(portal: Portal, { as, language }: Visit) {
  return { ...(as && (await portal.sessionOf(as))), settings: language ? { language } : {} };
}

/** Over WebDriver BiDi, Playwright's `fill` sets a field's value, which React does not notice. This edits the field. */
function typeAsFirefoxDoes() {
  const insertText = (text: string) => void document.execCommand('insertText', false, text);
  // The setter ignores Playwright's own version, which is installed later.
  Object.defineProperty(window, '__pw_bidiInsertText', { get: () => insertText, set: () => undefined });
}

/** A stream that says that nothing has changed, and then stays silent. A route would switch the browser's cache off. */
function missEveryEvent() {
  const ready = new TextEncoder().encode('event: ready\ndata: {"quiet_ms":1e9}\n\n');
  const silent = async () => new Response(new ReadableStream({ start: (stream) => stream.enqueue(ready) }));
  const send = window.fetch;
  window.fetch = (url, init) => (url === '/api/events' ? silent() : send(url, init));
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
  firstStart: [false, { option: true }],

  async portal({ running, settings, firstStart }, use, { file }) {
    if (running.file !== file) {
      await running.portal?.stop('SIGKILL');
      const portal = await (firstStart ? Portal.fromScratch(settings) : Portal.fromTemplate(settings));
      Object.assign(running, { file, portal });
    }
    await use(running.portal as Portal);
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  allowed: ({}, use) => use([]),
  allowErrors: ({ allowed }, use) => use((...patterns) => void allowed.push(...patterns)),

  async visit({ browser, browserName, portal, allowed }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (path, options = {}) => {
      const {
        as,
        language,
        clock,
        pdfViewer = false,
        prefetch,
        stale,
        translated,
        baseURL = portal.url,
        ...rest
      } = options;
      const context = await browser.newContext({ ...rest, baseURL });
      contexts.push(context);
      // From a logout on, whatever this browser was still loading is refused.
      let loggedOut = false;
      context.on('request', (request) => {
        loggedOut ||= request.url().endsWith('/api/logout');
      });
      context.on('console', (message) => {
        if (message.type() !== 'error' || (loggedOut && refused(401).test(message.text()))) return;
        errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
        ),
      );
      await context.addInitScript((answers) => void Object.defineProperties(navigator, answers), {
        pdfViewerEnabled: { value: pdfViewer },
        ...(!prefetch && { connection: { value: { saveData: true } } }),
      });
      if (browserName === 'firefox') await context.addInitScript(typeAsFirefoxDoes);
      if (stale) await context.addInitScript(missEveryEvent);
      if (translated) await context.addInitScript(translatePage);
      if (clock) await context.clock.install();
      const page = await context.newPage();
      // For the first load only. Playwright's own storageState would start a page of its own for it.
      const storing =
        (as || language) &&
        (await page.addInitScript(
          // Firefox also runs it in the blank page that a tab starts with, which has no storage.
          (state) => location.host && localStorage.setItem('state', JSON.stringify(state)),
          await storedState(portal, options),
        ));
      await page.goto(path, { waitUntil: 'commit' });
      // Not `load`, which a file that hangs holds up; and not sooner, or a `page.route` that follows can be missed.
      await page.locator('main').waitFor({ state: 'attached' });
      // The form that the server drew must not pass for the page's own. Behind a proxy that may hang, a test decides.
      if (baseURL === portal.url) await page.locator('#first-paint form').waitFor({ state: 'detached' });
      if (storing) await storing.dispose();
      return page;
    });
    const seen = [...errors];
    await Promise.all(contexts.map((context) => context.close()));
    // The stream of events ends with each session, outage and restart, and the browser logs that.
    allowed.push(/^Failed to load resource.*\/api\/events$/);
    expect(seen.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});
