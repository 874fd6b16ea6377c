// Starting the shell takes most of a test's processor time. These move on inside a page that runs already.
import { expect, type Page } from '@playwright/test';
import type { Portal } from './portal.ts';
import { heading } from './screens.ts';

const move = (page: Page, path: string) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

/**
 * Mounts the page at `path` anew, by way of the 404 page. With `as`, that user signs in first, as from another tab.
 * What the same user fetched before can show until it has been fetched again.
 */
export async function show(page: Page, path: string, user?: { portal: Portal; as: string }) {
  await move(page, '/not-found');
  const notFound = await heading(page).filter({ hasText: '404' }).elementHandle();
  if (user) {
    const session = await user.portal.sessionOf(user.as);
    await page.evaluate(
      (signedIn) => {
        localStorage.setItem(
          'state',
          JSON.stringify({ ...JSON.parse(localStorage.getItem('state') ?? '{}'), ...signedIn }),
        );
        dispatchEvent(new StorageEvent('storage'));
      },
      { user: session.user, auth: session.auth },
    );
  }
  await move(page, path);
  await expect.poll(() => notFound?.evaluate((element) => element.isConnected), `leaving for ${path}`).toBe(false);
}

/** Loads `path` with every file fetched anew. Only the code that the browser has compiled is kept. */
export async function loadUncached(page: Page, path: string) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.clearBrowserCache');
  // Switching the cache off for a moment empties the one in the page's memory.
  for (const cacheDisabled of [true, false]) await devtools.send('Network.setCacheDisabled', { cacheDisabled });
  await devtools.detach();
  await page.goto(path, { waitUntil: 'commit' });
  await page.locator('main').waitFor({ state: 'attached' });
}
