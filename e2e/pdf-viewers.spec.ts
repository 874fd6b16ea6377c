// A PDF is shown in the browser's own viewer if it has one, and drawn with pdf.js if not. Both run in every browser.
import type { Page } from '@playwright/test';
import { button, field, region } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const firstPage = (page: Page) => page.getByRole('dialog').getByRole('group', { name: /^Pagina 1 van/ });
const frame = (page: Page) => page.getByRole('dialog').locator('iframe');

/** The browser's own answer, and not the one that `visit` put in its place. */
const reallyHasViewer = (page: Page) =>
  page.evaluate(() => Reflect.get(Navigator.prototype, 'pdfViewerEnabled', navigator));

async function sign(page: Page, name: string) {
  await field(page, 'Typ je volledige naam om te tekenen').fill(name);
  await button(page, 'Offerte tekenen').click();
  await expect(region(page, /^\w+ onbezorgd$/).filter({ hasText: 'Getekend' })).toBeVisible();
}

test("a quote is read in the browser's own viewer, and signed", async ({ visit }) => {
  const page = await visit('/offerte', { as: 'niels.van.leeuwen@example.com', pdfViewer: true });
  const fetched = page.waitForResponse(/\/storage\/documents\//);
  await button(page, 'Lezen en tekenen').click();
  expect((await fetched).status()).toBe(200);
  expect((await fetched).headers()['content-type']).toBe('application/pdf');
  await expect(frame(page)).toHaveAttribute('title', /Start onbezorgd/);
  await expect(firstPage(page)).toHaveCount(0);

  // The headless shell has no viewer to start. In the others, the file's headers must not keep it from starting.
  if (await reallyHasViewer(page)) {
    // A laid-out document, in Chromium's viewer and in Firefox's.
    const laidOut = '#sizer[style*="height"], .pdfViewer .page[data-loaded]';
    const count = () => Promise.all(page.frames().map((each) => each.locator(laidOut).count()));
    await expect(async () => expect(Math.max(...(await count()))).toBeGreaterThan(0)).toPass({ timeout: 60_000 });
  }
  await sign(page, 'Niels van Leeuwen');
});

test('a quote is drawn with pdf.js where the browser has no viewer, and signed', async ({ visit }) => {
  const page = await visit('/offerte', { as: 'elif.ozdemir@example.com', pdfViewer: false });
  await button(page, 'Lezen en tekenen').click();
  await expect(firstPage(page)).toContainText('Elif Özdemir');
  await expect(frame(page)).toHaveCount(0);
  await sign(page, 'Elif Özdemir');
});
