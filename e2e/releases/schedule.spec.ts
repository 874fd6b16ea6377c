import { toWallClock } from '@ontslagportaal/contracts';
import { show } from '../support/in-page.ts';
import { picture } from '../support/picture.ts';
import {
  admin,
  button,
  chooseFile,
  client,
  enterCode,
  field,
  fill,
  heading,
  lawyer,
  link,
  mainMenu,
  otherLawyer,
  region,
  sample,
} from '../support/screens.ts';
import { expect, refused } from '../support/test.ts';
import { test } from './team.ts';

test('VSO intake is scheduled in /beheer, stays away until then, and appears in an open tab', async ({
  visit,
  portal,
  team,
}) => {
  const page = await visit('/', { as: admin });
  const card = region(page, 'VSO-intake');
  const dialog = page.getByRole('dialog');
  const { date } = toWallClock(Date.now() + 3 * 24 * 3600_000);
  const day = date.slice(2).split('-').reverse().join('/');
  const plan = `Gaat op ${day} om 09:00 aan voor iedereen. Gaat op ${day} om 17:00 weer uit.`;
  await expect(card).toContainText('Staat aan voor iedereen.');
  for (const essential of ['Beheer', 'Inloggen en aanmelden'])
    await expect(button(region(page, essential), /Uitzetten|Plannen/)).toHaveCount(0);

  await button(card, 'Plannen').click();
  await dialog.getByRole('radio', { name: /later moment/ }).check();
  await dialog.getByLabel('Aan vanaf').fill(`${date}T09:00`);
  const end = dialog.getByLabel('Weer uit op');
  await end.press('3');
  await button(dialog, 'Opslaan').click();
  await expect(end).toHaveAccessibleDescription(/Vul dit veld helemaal in/);
  await end.fill(`${date}T17:00`);
  await button(dialog, 'Opslaan').click();
  await expect(card).toContainText(plan);

  await page.goto('about:blank');
  await portal.restart();
  await page.goto('/beheer');
  await expect(card).toContainText(plan);

  const desk = await visit('/aanvragen', { as: lawyer });
  await expect(heading(desk)).toHaveText('Nu niet beschikbaar');
  await link(mainMenu(desk), 'Mijn dossiers').click();
  await expect(heading(desk)).toHaveText('Mijn dossiers');
  await expect(link(desk, 'Nieuwe aanvragen')).toHaveCount(0);
  expect(
    await desk.evaluate(() =>
      performance.getEntriesByType('resource').filter(({ name }) => name.includes('mf-vso-intake')),
    ),
  ).toEqual([]);

  const newcomer = await visit('/aanmelden');
  await fill(newcomer, {
    Voornaam: 'Vera',
    Achternaam: 'Voorbeeld',
    'E-mailadres': 'vera@example.com',
    Telefoonnummer: '0612345678',
  });
  await chooseFile(button(newcomer, /^Kies bestand/), sample('three-pages.pdf'));
  await button(newcomer, 'Aanmelden').click();
  await enterCode(newcomer, await portal.takeCode('vera@example.com'));
  await button(newcomer, 'Log In').click();
  await link(mainMenu(newcomer), 'Dashboard').click();
  await expect(region(newcomer, 'Jouw jurist')).toContainText('Karim Haddou');

  // The server's clock cannot be moved from here, so the moment is brought to a few seconds from now.
  const token = await team.tokenFor('mf-vso-intake');
  await team.run(token, 'enable', 'mf-vso-intake', '--at', new Date(Date.now() + 5000).toISOString());
  await expect.poll(async () => (await portal.request(token, 'GET', '/api/remotes')).data[0].status).toBe('on');
  await desk.evaluate('window.sameDocument = true');
  await link(mainMenu(desk), 'Nieuwe aanvragen').click();
  await expect(heading(desk)).toHaveText('Nieuwe VSO belchecks');
  expect(await desk.evaluate('window.sameDocument')).toBe(true);
});

test('a pilot gets a remote that others do not, and switching it off takes no open page away', async ({
  visit,
  allowErrors,
}) => {
  allowErrors(refused(422));
  const page = await visit('/beheer', { as: admin });
  const card = region(page, 'Account en feedback');
  const dialog = page.getByRole('dialog');
  await button(card, 'Plannen').click();
  await dialog.getByRole('radio', { name: 'Alleen pilotaccounts' }).check();
  await field(dialog, 'E-mailadressen').fill('niemand@example.com');
  await button(dialog, 'Opslaan').click();
  await expect(field(dialog, 'E-mailadressen')).toHaveAccessibleDescription(/niemand@example\.com/);
  await field(dialog, 'E-mailadressen').fill(lawyer);
  await button(dialog, 'Opslaan').click();
  await expect(card).toContainText('Staat aan voor 1 pilotaccount.');

  await expect(heading(await visit('/account', { as: otherLawyer }))).toHaveText('Nu niet beschikbaar');
  const pilot = await visit('/account', { as: lawyer });
  await field(pilot, 'Functietitel').fill('Nog aan het typen');

  await button(card, 'Uitzetten').click();
  await button(page.getByRole('alertdialog'), 'Uitzetten').click();
  await expect(card).toContainText('Staat uit.');
  await expect(link(pilot, 'Mijn feedback')).toHaveCount(0);
  await field(pilot, 'Functietitel').press('Enter');
  await expect(pilot.getByText('Je wijzigingen zijn succesvol opgeslagen')).toBeVisible();

  await link(mainMenu(pilot), 'Mijn dossiers').click();
  await expect(heading(pilot)).toHaveText('Mijn dossiers');
  await pilot.goBack();
  await expect(heading(pilot)).toHaveText('Nu niet beschikbaar');
});

test('the dialogs say who loses what, and a client of a portal that is off keeps the firm and the logout', async ({
  visit,
  portal,
  team,
}) => {
  const token = await team.tokenFor('mf-client-portal');
  const build = await team.copyOfBuild('mf-client-portal');
  for (const version of ['a', 'b']) await team.run(token, 'publish', build, '--version', version);
  await team.run(token, 'promote', 'mf-client-portal', 'a', '--percent', '10');

  const page = await visit('/beheer/tokens', { as: admin });
  await button(page, 'Nieuw token').click();
  await page.getByRole('dialog').getByLabel('Onderdeel').fill('mf-dosiers');
  await expect(page.getByRole('dialog')).toContainText("Er is nog geen onderdeel dat 'mf-dosiers' heet.");
  await page.getByRole('dialog').getByLabel('Onderdeel').fill('');
  await show(page, '/beheer');

  const card = region(page, 'Cliëntportaal');
  await expect(card).toContainText("Pagina's: Dashboard, Mijn verhaal, Documenten");
  await button(card, 'Versies (3)').click();
  await button(card.getByRole('listitem', { name: 'b', exact: true }), 'Live zetten').click();
  await expect(page.getByRole('dialog')).toContainText('Nu krijgt 10% versie a. Die uitrol stopt hiermee.');
  await button(page.getByRole('dialog'), 'Annuleren').click();
  await picture(page, 'admin-additions');

  await button(card, 'Uitzetten').click();
  const question = page.getByRole('alertdialog');
  await expect(question).toContainText(/Cliënten raken kwijt: Dashboard, .*Dat is ook hun startpagina/);
  await picture(page, 'admin-switch-off');
  await button(question, 'Uitzetten').dblclick();
  await expect(card).toContainText('Staat uit.');

  await show(page, '/beheer', { portal, as: client });
  await expect(heading(page)).toHaveText('Nu niet beschikbaar');
  await expect(page).toHaveURL('/');
  await expect(page.getByRole('main').locator('a[href^="tel:"]')).toBeVisible();
  await picture(page, 'unavailable');
  await button(page, 'Logout').click();
  await expect(heading(page)).toHaveText('Inloggen');
});
