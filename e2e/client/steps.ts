import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page, type Route } from '@playwright/test';
import { button, field } from '../support/screens.ts';

export const saved = 'Je wijzigingen zijn succesvol opgeslagen';
export const required = 'Dit veld is verplicht.';

/** Each field is marked invalid, and is described by its message. */
export async function expectErrors(scope: Page | Locator, errors: Record<string, string>) {
  for (const [name, message] of Object.entries(errors)) {
    await expect(field(scope, name)).toHaveAttribute('aria-invalid', 'true');
    await expect(field(scope, name)).toHaveAccessibleDescription(new RegExp(`${message.replaceAll('.', '\\.')}$`));
  }
}

export async function expectValues(scope: Page | Locator, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await expect(field(scope, name)).toHaveValue(value);
}

/** Saves and waits for the server's answer. The success message is gone too soon to wait for on a busy machine. */
export async function saveForm(scope: Locator) {
  const answer = scope.page().waitForResponse((response) => response.request().method() !== 'GET');
  await button(scope, 'Opslaan').click();
  expect((await answer).status()).toBe(200);
  await expect(button(scope, 'Opslaan')).toBeEnabled();
}

/** Stops the timers of a page that was opened with `clock`. */
export async function pauseClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
}

/** The bodies of the page's requests from now on, as a list that grows. */
export function requestsTo(page: Page, method: string, path: RegExp) {
  const bodies: (string | null)[] = [];
  page.on('request', (request) => {
    if (request.method() === method && path.test(request.url())) bodies.push(request.postData());
  });
  return bodies;
}

/** Holds back the next request to an address, until the returned function lets it go. */
export async function holdNext(page: Page, path: string | RegExp) {
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => {
    hold = resolve;
  });
  await page.route(path, (route) => hold(route), { times: 1 });
  return async () => (await held).continue();
}

/** What the browser logs for a request that `dropNext` has cut off. */
export const dropped = /net::ERR_FAILED/;
export const dropNext = (page: Page, path: string | RegExp) => page.route(path, (route) => route.abort(), { times: 1 });

export async function download(opener: Locator) {
  const started = opener.page().waitForEvent('download');
  await opener.click();
  const file = await started;
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
