import { dropNext, holdNext } from '../support/network.ts';
import { button, field, fill, heading, lawyer, link, mainMenu, region, signIn } from '../support/screens.ts';
import type { Locator } from './support/locator.ts';
import { expectValues, nextSave } from './support/steps.ts';
import { dropped, expect, refused, test } from './support/test.ts';

test('a story survives a failed save, a slip of the mouse and an expired session', async ({
  visit,
  portal,
  allowErrors,
}) => {
  allowErrors(dropped, refused(401), refused(500));
  const as = 'lotte.visser@example.com';
  const story = 'Mijn <b>functie</b> vervalt.\n\n"Per direct", zeiden ze.';
  const page = await visit('/mijn-verhaal/verhaal-gegevens', { as });
  const answers = page.getByRole('main').getByRole('textbox');
  const submit = button(page, 'Opslaan');
  await expect(heading(page)).toHaveText('Mijn verhaal');

  await expect(answers.first()).toBeVisible();
  // So that the answers do not save themselves.
  page.clock.pause();
  await answers.first().fill(`  ${story}\n`);
  await answers.nth(1).fill('x'.repeat(20_001));
  await submit.click();
  await expect(answers.nth(1)).toHaveAccessibleDescription(/^Maximaal 20\.?000 tekens\.$/);
  await expect(answers.nth(1)).toBeFocused();
  await answers.nth(1).fill('  ');

  dropNext(page, /answers$/);
  await submit.click();
  await expect(page.getByRole('alert')).toHaveText('Er is iets fout gegaan. Probeer het later opnieuw.');
  page.route(/answers$/, (route) => route.fulfill({ status: 500, json: { message: 'De schijf is vol.' } }), {
    times: 1,
  });
  await submit.click();
  await expect(page.getByRole('alert')).toHaveText('De schijf is vol.');

  const asked = page.answerConfirm(false);
  await link(mainMenu(page), 'Dashboard').click();
  expect(await asked).toContain('nog niet is opgeslagen');

  await portal.request(page.storedState().auth.token, 'POST', '/api/logout');
  await submit.click();
  await expect(page).toHaveURL('/login');
  await signIn(page, portal, as);
  await expect(answers.first()).toHaveValue(`  ${story}\n`);

  await submit.click();
  await expect(page.getByText('Je antwoorden zijn succesvol opgeslagen.')).toBeVisible();
  const stored = (await portal.call(as, 'GET', '/api/client-questions')).data;
  expect(stored.slice(0, 2)).toMatchObject([{ answer: story }, { answer: null }]);

  // Without a click, and without taking the space from under the cursor.
  await answers.nth(1).fill('Ik wil ');
  const status = nextSave(page);
  await page.clock.runFor(1000);
  expect(await status).toBe(200);
  await expect(page.getByText('Alles is opgeslagen.')).toBeVisible();
  await expect(answers.nth(1)).toHaveValue('Ik wil ');

  page.clock.resume();
  page.route('/api/client-questions', (route) => route.fulfill({ json: { data: [] } }));
  await page.reload();
  await expect(page.getByText('Geen vragen gevonden.')).toBeVisible();
});

test('text that was left unsaved is there again, until it is saved or discarded or its user logs out', async ({
  visit,
  portal,
}) => {
  const as = 'ravi.ramdin@example.com';
  const page = await visit('/mijn-verhaal/werkgever-gegevens', { as });
  const employer = region(page, 'Bedrijfsgegevens');
  const contacts = region(page, 'Contactpersonen');
  const added = contacts.getByRole('group').last();
  const notices = page.getByText('Dit had je eerder ingevuld. Het is nog niet opgeslagen.');
  const go = async (step: RegExp, title: string) => {
    page.answerConfirm(true);
    await link(page.getByRole('main'), step).click();
    await expect(heading(page)).toHaveText(title);
  };
  const leaveAndReturn = () => go(/^Gegevens/, 'Jouw gegevens').then(() => go(/^Werkgever/, 'Over jouw werkgever'));
  const stored = await field(employer, 'Bedrijfsnaam').inputValue();

  await fill(employer, { Bedrijfsnaam: 'Concept BV' });
  await fill(added, { Voornaam: 'Els', Achternaam: 'Eén' });
  await button(contacts, 'Contactpersoon toevoegen').click();
  await fill(added, { Voornaam: 'Tom', Achternaam: 'Twee' });
  for (const leave of [leaveAndReturn, () => page.reload()]) {
    await leave();
    await expect(notices).toHaveCount(1);
    await expectValues(employer, { Bedrijfsnaam: 'Concept BV' });
    await expectValues(added, { Voornaam: 'Tom' });
  }

  await button(page, 'Weggooien').click();
  await expectValues(employer, { Bedrijfsnaam: stored });
  await expect(field(employer, 'Bedrijfsnaam')).toBeFocused();
  await fill(employer, { Bedrijfsnaam: 'Geheim BV' });
  await expect(notices).toHaveCount(0);

  await go(/^Gegevens/, 'Jouw gegevens');
  await button(page, 'Logout').click();
  await expect(page).toHaveURL('/login');
  expect(JSON.stringify({ ...page.window.sessionStorage })).not.toContain('Geheim');
  await signIn(page, portal, as);
  await link(mainMenu(page), 'Mijn verhaal').click();
  await go(/^Werkgever/, 'Over jouw werkgever');
  await expectValues(employer, { Bedrijfsnaam: stored });
});

test('a dialog stays while its save is on its way, so that the answer cannot close the next one', async ({
  visit,
  portal,
}) => {
  const { id } = await portal.dossierOf('tim.dekker@example.com');
  const notes = `/api/cases/${id}/notes`;
  const { data: note } = await portal.call(lawyer, 'POST', notes, { text: 'Terugbellen' });
  const page = await visit(`/dossiers/${id}/notities`, { as: lawyer });

  async function expectStaysUntilSaved(dialog: Locator, label: string) {
    const letGo = await holdNext(page, `${notes}/${note.id}`);
    await button(dialog, label).click();
    await expect(button(dialog, label)).toHaveAttribute('aria-busy', 'true');
    await page.type('{Escape}');
    await button(dialog, 'Sluiten').click();
    await expect(button(dialog, 'Annuleren')).toBeDisabled();
    await letGo();
    await expect(dialog).toBeHidden();
  }

  await button(page, 'Notitie aanpassen').click();
  await expectStaysUntilSaved(page.getByRole('dialog'), 'Opslaan');
  await button(page, 'Notitie verwijderen').click();
  await expectStaysUntilSaved(page.getByRole('alertdialog'), 'Notitie verwijderen');
  await expect(page.getByText('Nog geen notities')).toBeVisible();
});
