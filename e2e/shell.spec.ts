import type { Route } from '@playwright/test';
import { settled } from './support/audit-page.ts';
import {
  admin,
  button,
  client,
  field,
  heading,
  lawyer,
  link,
  mainMenu,
  otherLawyer,
  signedClient,
  signIn,
  storedState,
} from './support/screens.ts';
import { expect, phone, refused, test } from './support/test.ts';

const newTab = ' ?\\(opent in een nieuw tabblad\\)';

test('each role lands on its home and gets its own menu', async ({ visit }) => {
  const roles = [
    {
      as: client,
      home: '/',
      menu: [
        'Dashboard',
        'Mijn verhaal',
        'Documenten',
        'Offerte',
        'Berichten',
        'Mijn rechten',
        new RegExp(`^Rekentools${newTab}$`),
      ],
    },
    {
      as: lawyer,
      home: '/dossiers',
      menu: ['Nieuwe aanvragen', 'Mijn dossiers', 'Mijn feedback', new RegExp(`^Tools${newTab}$`)],
    },
    { as: admin, home: '/beheer', menu: ['Beheer'] },
  ];
  for (const { as, home, menu } of roles) {
    const page = await visit('/', { as });
    await expect(heading(page)).toBeVisible();
    await expect(page).toHaveURL(home);
    await expect(mainMenu(page).getByRole('link')).toHaveText(menu);
  }
});

test('a gate leads to the home of the role, in place of the refused address', async ({ visit }) => {
  const page = await visit('/feedback', { as: lawyer });
  await expect(page).toHaveTitle('Mijn feedback | Ontslagportaal');
  await page.goto('/offerte');
  await expect(page).toHaveURL('/dossiers');
  await expect(page).toHaveTitle('Mijn dossiers | Ontslagportaal');
  await page.goBack();
  await expect(page).toHaveURL('/feedback');
});

test('an unknown address shows the 404 page, with a way home', async ({ visit }) => {
  const page = await visit('/bestaat/niet', { as: lawyer });
  await expect(heading(page)).toHaveText('OOPS... 404 – Pagina niet gevonden');
  await expect(page).toHaveURL('/not-found');
  await expect(page).toHaveTitle('Pagina niet gevonden | Ontslagportaal');
  await link(page, 'Terug naar home').click();
  await expect(page).toHaveURL('/dossiers');
});

test('a visitor is sent to the login page and back, and only what the header needs is stored', async ({
  visit,
  portal,
}) => {
  const page = await visit('/dossiers?statuses=completed');
  await expect(page).toHaveURL('/login');
  await signIn(page, portal, lawyer);
  await expect(page).toHaveURL('/dossiers?statuses=completed');

  const state = await storedState(page);
  expect(Object.keys(state).sort()).toEqual(['auth', 'settings', 'user']);
  expect(Object.keys(state.user).sort()).toEqual([
    'avatar',
    'id',
    'infix',
    'last_name',
    'name',
    'permissions',
    'roles',
  ]);
});

test('the footer has the pages, the address and three PDFs, and no link in it is dead', async ({ visit }) => {
  const page = await visit('/', { as: client });
  const footer = page.getByRole('contentinfo');
  await expect(footer.getByRole('heading')).toHaveText(["Pagina's", 'Adres en contact', 'Overig']);
  await expect(footer).toContainText('Rotterdam');
  await expect(link(footer, /@example\.com$/)).toHaveAttribute('href', /^mailto:/);
  await expect(footer.locator('a[href^="tel:"]')).toHaveAttribute('href', /^tel:\+?\d+$/);

  const types = { 'Algemene voorwaarden': 'pdf', Disclaimer: 'pdf', Privacyverklaring: 'pdf', Rekentools: 'html' };
  for (const [name, type] of Object.entries(types)) {
    const response = await page.request.get(
      (await link(footer, new RegExp(`^${name}`)).getAttribute('href')) as string,
    );
    expect(response.status(), name).toBe(200);
    expect(response.headers()['content-type']).toContain(type);
    expect(await response.text()).not.toContain('id="root"');
  }
});

test('the language starts as Dutch, is kept, and follows the account to another browser', async ({ visit, portal }) => {
  const page = await visit('/login');
  await signIn(page, portal, otherLawyer);
  await expect(page.locator('html')).toHaveAttribute('lang', 'nl-NL');

  await button(page, 'English').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-US');
  await expect(page).toHaveTitle('My cases | Ontslagportaal');
  await page.reload();
  await expect(heading(page)).toHaveText('My cases');
  expect((await storedState(page)).settings).toEqual({ language: 'en-US' });
  await expect.poll(async () => (await portal.call(otherLawyer, 'GET', '/api/user')).data.language).toBe('en-US');

  const elsewhere = await visit('/login');
  await signIn(elsewhere, portal, otherLawyer);
  await expect(heading(elsewhere)).toHaveText('My cases');
  await expect(heading(await visit('/login', { language: 'en-GB' }))).toHaveText('Sign in');
});

test("the mobile menu names the lawyer's area, leads to the account and logs out", async ({ visit }) => {
  const page = await visit('/dossiers', { as: lawyer, ...phone });
  await button(page, 'Menu openen').click();
  const menu = page.getByRole('dialog', { name: 'Juristenomgeving' });
  await expect(menu).toContainText('Marit van der Linden');
  await link(menu, 'Mijn account').click();
  await expect(page).toHaveURL('/account');
  await expect(menu).toBeHidden();

  await button(page, 'Menu openen').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu openen')).toBeFocused();
  await button(page, 'Menu openen').click();
  await button(menu, 'Logout').click();
  await expect(page).toHaveURL('/login');
});

test('the focus moves to the new page, and the first link skips the header', async ({ visit }) => {
  const page = await visit('/', { as: client });
  await expect(heading(page)).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(link(page, 'Naar de inhoud')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await link(mainMenu(page), 'Documenten').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('logout revokes the token, and the next user sees nothing of the last', async ({ visit, portal }) => {
  const page = await visit('/documenten', { as: signedClient, clock: true });
  await expect(page.getByText('Wacht op controle').first()).toBeVisible();
  const { token } = (await storedState(page)).auth;
  // Logout gives up on the server after three seconds, which a busy machine could take.
  await page.clock.pauseAt(Date.now() + 10_000);
  const held = new Promise<Route>((resolve) => page.route('/api/logout', resolve));

  await button(page, 'Logout').click();
  await expect(button(page, 'Logout')).toBeDisabled();
  await (await held).continue();
  await expect(page).toHaveURL('/login');
  await page.clock.resume();
  expect(await storedState(page)).toEqual({ settings: {} });
  expect((await fetch(`${portal.url}/api/user`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(401);

  await signIn(page, portal, client);
  await expect(heading(page)).toHaveText('Hallo Sanne');
  await settled(page);
  // With the answer held back, anything on the page would have come from the cache of the previous user.
  await page.route('/api/cases/mine', () => undefined);
  await link(mainMenu(page), 'Documenten').click();
  await expect(page.getByText('Nog niet geüpload').first()).toBeVisible();
  await expect(page.getByText('Wacht op controle')).toHaveCount(0);
});

test('two tabs sign in, change language and sign out together', async ({ visit, portal }) => {
  const first = await visit('/login');
  const second = await first.context().newPage();
  await second.goto('/login');
  await signIn(first, portal, 'wei.li@example.com');
  await expect(heading(second)).toHaveText('Hallo Wei');

  await button(second, 'English').click();
  await expect(heading(first)).toHaveText('Hello Wei');

  await button(first, 'Logout').click();
  await expect(second).toHaveURL('/login');
});

test('cleared storage signs out every tab, and a tab that missed it never writes the token back', async ({ visit }) => {
  const page = await visit('/', { as: client });
  const other = await page.context().newPage();
  await other.goto('/');
  await expect(heading(other)).toHaveText('Hallo Sanne');
  await expect(heading(page)).toHaveText('Hallo Sanne');

  // The tab that clears the storage gets no event for it.
  await page.evaluate(() => localStorage.clear());
  await expect(other).toHaveURL('/login');
  await button(page, 'English').click();

  await expect(page).toHaveURL('/login');
  expect(await storedState(page)).toEqual({ settings: { language: 'en-US' } });
});

test('an expired session leads to the login page and back, with what was typed', async ({
  visit,
  portal,
  allowErrors,
}) => {
  allowErrors(refused(401));
  const page = await visit('/account', { as: lawyer });
  await field(page, 'Functietitel').fill('Senior jurist');
  await portal.request((await storedState(page)).auth.token, 'POST', '/api/logout');

  await field(page, 'Functietitel').press('Enter');
  await expect(page).toHaveURL('/login');
  await signIn(page, portal, lawyer);

  await expect(page).toHaveURL('/account');
  await expect(field(page, 'Functietitel')).toHaveValue('Senior jurist');
});

test('leaving unsaved text asks first, by link and by the back button', async ({ visit }) => {
  const page = await visit('/feedback', { as: lawyer });
  await link(page.getByRole('banner'), 'Marit van der Linden').click();
  await field(page, 'Functietitel').fill('Niet opgeslagen');

  for (const leave of [() => link(mainMenu(page), 'Mijn dossiers').click(), () => page.evaluate('history.back()')]) {
    const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await leave();
    expect(await asked).toContain('nog niet is opgeslagen');
    await expect(page).toHaveURL('/account');
    await expect(field(page, 'Functietitel')).toHaveValue('Niet opgeslagen');
  }

  page.once('dialog', (dialog) => dialog.accept());
  await link(mainMenu(page), 'Mijn dossiers').click();
  await expect(heading(page)).toHaveText('Mijn dossiers');
});
