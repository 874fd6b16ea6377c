import type { Page } from '@playwright/test';
import { button, client, enterCode, field, heading, link, region, signIn } from '../support/screens.ts';
import { expect, refused, test } from '../support/test.ts';
import { dropNext, dropped, expectErrors, requestsTo } from './steps.ts';

const boxes = (page: Page) => page.getByRole('group', { name: 'Inlogcode' }).getByRole('textbox');
const shownCode = (page: Page) =>
  boxes(page).evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => value || '_').join(''));

async function askCode(page: Page, email: string) {
  await field(page, 'E-mailadres').fill(email);
  await button(page, 'Ontvang code').click();
  await expect(heading(page)).toHaveText('Vul je code in');
}

test('an address is required, is checked, and counts as the same whatever its case and spaces', async ({
  visit,
  portal,
  allowErrors,
}) => {
  allowErrors(dropped, refused(422));
  const page = await visit('/documenten?van=mail#boven');
  await expect(page).toHaveTitle('Inloggen | Ontslagportaal');
  const email = field(page, 'E-mailadres');

  await button(page, 'Ontvang code').click();
  await expectErrors(page, { 'E-mailadres': 'Vul je e-mailadres in.' });
  await expect(email).toBeFocused();
  await email.fill('jan@example');
  await expectErrors(page, { 'E-mailadres': 'Vul een geldig e-mailadres in, zoals naam@voorbeeld.nl.' });

  await email.fill('  Jan.de.Vries@Example.com ');
  await dropNext(page, '/api/code');
  await email.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Er is iets fout gegaan. Probeer het later opnieuw.');
  await page.route('/api/code', (route) => route.fulfill({ status: 422, json: {} }), { times: 1 });
  await email.press('Enter');
  await expectErrors(page, { 'E-mailadres': 'Ongeldig e-mailadres' });

  const asked = requestsTo(page, 'POST', /\/api\/code$/);
  await button(page, 'Ontvang code').dblclick();
  await expect(page).toHaveURL('/login/code');
  await expect(page.getByText('Kijk ook in je map met spam')).toBeVisible();
  expect(asked).toEqual(['{"email":"jan.de.vries@example.com"}']);

  await link(page, 'Terug').click();
  await expect(email).toHaveValue('jan.de.vries@example.com');
  await email.press('Enter');
  await expect(page).toHaveURL('/login/code');
  await page.reload();
  await enterCode(page, await portal.takeCode('jan.de.vries@example.com'));
  await button(page, 'Log In').click();
  await expect(page).toHaveURL('/documenten?van=mail#boven');

  await page.goto('/login');
  await expect(heading(page)).toHaveText('Hallo Jan');
});

test('the code can be typed, corrected, pasted and filled in, and a wrong one says so', async ({
  visit,
  portal,
  allowErrors,
}) => {
  allowErrors(refused(422));
  const page = await visit('/login', { permissions: ['clipboard-read', 'clipboard-write'] });
  await askCode(page, client);
  await expect(boxes(page).first()).toBeFocused();
  await expect(boxes(page).first()).toHaveAttribute('autocomplete', 'one-time-code');
  await expect(boxes(page).first()).toHaveAttribute('inputmode', 'numeric');

  await page.keyboard.type('0a1-1 3');
  expect(await shownCode(page)).toBe('0113__');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  expect(await shownCode(page)).toBe('01____');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('x19');
  expect(await shownCode(page)).toBe('019___');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('De code bestaat uit 6 cijfers.');

  for (const [box, text] of [' 123456', '654 321', '123-456'].entries()) {
    await page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await boxes(page)
      .nth(box * 2)
      .press('ControlOrMeta+v');
    await expect.poll(() => shownCode(page)).toBe(text.replace(/\D/g, ''));
  }

  const code = await portal.takeCode(client);
  // As autofill does it: the whole value at once in the first box, without a key.
  await boxes(page)
    .first()
    .evaluate(
      (input, value) => {
        Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(input, value);
        input.dispatchEvent(new Event('input', { bubbles: true }));
      },
      code === '000000' ? '000001' : '000000',
    );
  expect(await shownCode(page)).toMatch(/^00000\d$/);
  await button(page, 'Log In').click();
  await expect(page.getByRole('alert')).toContainText('Deze code klopt niet of is verlopen.');
  await expect(boxes(page).first()).toBeFocused();

  await page.keyboard.type(code);
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Hallo Sanne');
  await expect(page).toHaveURL('/');
});

test('another code can be asked for after 60 seconds, and a reload does not restart the wait', async ({
  visit,
  portal,
}) => {
  const email = 'wei.li@example.com';
  const page = await visit('/login', { clock: true });
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await askCode(page, email);
  await expect(button(page, 'Stuur code opnieuw (60 s)')).toBeDisabled();
  await page.clock.setFixedTime(start + 59_000);
  await page.reload();
  await expect(button(page, 'Stuur code opnieuw (1 s)')).toBeDisabled();

  // The server's minute has not passed, but it does replace a code that has been used.
  await portal.request(undefined, 'POST', '/api/token', { email, code: await portal.takeCode(email) });
  await page.clock.setFixedTime(start + 60_000);
  await enterCode(page, '12');
  await button(page, 'Stuur code opnieuw').click();
  await expect(button(page, 'Stuur code opnieuw (60 s)')).toBeDisabled();
  await expect(boxes(page).first()).toBeFocused();
  expect(await shownCode(page)).toBe('______');

  await page.keyboard.type(await portal.takeCode(email));
  await button(page, 'Log In').click();
  await expect(heading(page)).toHaveText('Hallo Wei');
});

test('the code page needs an address, and the way back never leads off the site', async ({ visit, portal }) => {
  const page = await visit('/login/code');
  await expect(page).toHaveURL('/login');
  await expect(page.getByRole('status')).toContainText('Geen e-mailadres gevonden');

  await page.evaluate(() =>
    history.replaceState({ ...history.state, usr: { redirect: `//${location.host}/offerte` } }, ''),
  );
  await page.reload();
  await signIn(page, portal, 'tim.dekker@example.com');
  await expect(page).toHaveURL('/');
});

test('the demo names its accounts and shows where the code arrives', async ({ visit }) => {
  const page = await visit('/login?event=typeform_submitted');
  await expect(heading(page)).toHaveText('Je portaal staat al klaar');
  const hint = region(page, 'Dit is een demo');
  await expect(hint.getByRole('button')).toHaveText([/^client@/, /^client2@/, /^jurist@/, /^jurist2@/, /^beheer@/]);
  await button(hint, /^client2@example\.com/).click();
  await button(page, 'Ik wil in mijn portaal').click();
  await expect(heading(page)).toHaveText('Vul je code in');

  const opened = page.context().waitForEvent('page');
  await link(hint, /^demo-mailbox/).click();
  const mailbox = await opened;
  const mail = mailbox.getByRole('article').filter({ hasText: 'client2@example.com' }).first();
  await enterCode(page, /\d{6}/.exec(await mail.getByRole('heading').innerText())?.[0] ?? '');
  await button(page, 'Log In').click();
  await expect(heading(page)).toHaveText('Hallo Daan');
});

for (const [consent, path, email] of [
  ['granted', '/login?gclid=klik-1', 'lotte.visser@example.com'],
  ['granted', '/offerte?gclid=klik-1', 'ravi.ramdin@example.com'],
  ['denied', '/login?gclid=klik-1', 'gijs.mulder@example.com'],
] as const) {
  test(`consent is recorded after signing in from ${path}, with ad consent ${consent}`, async ({ visit, portal }) => {
    const page = await visit(path);
    const settings = {
      security_storage: 'granted',
      functionality_storage: 'granted',
      analytics_storage: 'denied',
      ad_storage: consent,
    };
    const records = Object.entries(settings).map(([name, value]) => ({ name, value }));
    await page.context().addCookies(records.map((record) => ({ ...record, url: portal.url })));
    const posted = requestsTo(page, 'POST', /\/api\/cookies$/);

    await signIn(page, portal, email);
    const expected = consent === 'granted' ? [...records, { name: 'gclid', value: 'klik-1' }] : records;
    await expect.poll(() => posted.length).toBeGreaterThanOrEqual(expected.length);
    await expect(page.getByRole('main').getByRole('region').first()).toBeVisible();
    expect(posted).toEqual(expected.map((record) => JSON.stringify(record)));
  });
}
