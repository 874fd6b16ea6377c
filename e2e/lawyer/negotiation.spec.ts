import { strFromU8, unzipSync } from 'fflate';
import { asPdf, asWord } from '../../server/src/features/reading/testing/render-agreement.ts';
import { download } from '../client/steps.ts';
import { show } from '../support/in-page.ts';
import { picture } from '../support/picture.ts';
import type { Portal } from '../support/portal.ts';
import { retry } from '../support/retry.ts';
import { admin, button, chooseFile, documentCard, field, lawyer, link, region } from '../support/screens.ts';
import { expect, phone, refused, test } from '../support/test.ts';

const year = new Date().getFullYear() + 1;
const slipped = 'De vergoeding vervalt indien werknemer voor de einddatum een nieuwe baan vindt.';

function agreement(payment: string, restraint: string, ...more: string[]) {
  const clauses = [
    'Werknemer is op 1 maart 2016 bij werkgever in dienst getreden voor onbepaalde tijd. Het salaris bedraagt € 3.480,00 bruto per maand, exclusief 8% vakantietoeslag.',
    'Het initiatief tot beëindiging ligt bij werkgever. Er is geen dringende reden.',
    `De arbeidsovereenkomst eindigt met wederzijds goedvinden per 1 oktober ${year}.`,
    `Werkgever betaalt binnen een maand na de einddatum een beëindigingsvergoeding van ${payment} bruto.`,
    ...more,
    `Werknemer is vanaf 1 augustus ${year} vrijgesteld van werk, met behoud van loon.`,
    `Het concurrentiebeding ${restraint}.`,
    'Werknemer kan deze overeenkomst binnen veertien dagen schriftelijk ontbinden.',
  ];
  return [['Vaststellingsovereenkomst', ...clauses.map((clause, index) => `${index + 1}. ${clause}`)].join('\n\n')];
}

/** A new client of `lawyer`, who has signed for a negotiation and uploaded nothing yet. */
async function signedClient(portal: Portal, email: string) {
  const form = new FormData();
  const entered = {
    name: 'Sam',
    last_name: 'Voorbeeld',
    email,
    phone_number: '0612345678',
    company_name: 'Voorbeeld BV',
  };
  for (const [name, value] of Object.entries(entered)) form.append(name, value);
  await portal.request(undefined, 'POST', '/api/sign-up', form);
  const { id } = await portal.dossierOf(email);
  const { id: lawyer_id } = (await portal.call(lawyer, 'GET', '/api/user')).data;
  await portal.call(admin, 'PATCH', `/api/admin/cases/${id}/lawyer`, { lawyer_id });
  await portal.call(email, 'PATCH', `/api/cases/${id}/offer`, { offer: 'complete' });
  const { sha256 } = await retry(
    async () => (await portal.dossierOf(email)).quote ?? Promise.reject(new Error('No quote')),
  );
  await portal.call(email, 'POST', `/api/cases/${id}/quote/sign`, { name: 'Sam Voorbeeld', sha256, start_now: true });
  return portal.dossierOf(email);
}

test('a case goes from upload through advice and two more versions to completion, with nothing typed twice', async ({
  visit,
  portal,
  allowErrors,
}) => {
  test.slow();
  allowErrors(refused(409));
  const as = 'sam@example.com';
  const { id, documents } = await signedClient(portal, as);
  await portal.call(lawyer, 'PATCH', `/api/cases/${id}/handling`, { minimal_achievement: 'M1' });
  // A reading gives way to every other process, so on a busy machine it takes far longer than any page.
  const untilRead = () =>
    expect(async () => {
      // A 404 until the upload has arrived.
      const { data } = await portal.call(lawyer, 'GET', `/api/documents/${documents[0].id}/reading`);
      expect(data?.state).toBe('read');
    }).toPass({ timeout: 120_000 });
  async function employerSends(name: string, content: Buffer) {
    const form = new FormData();
    form.append('file', new File([content], name));
    await portal.call(lawyer, 'POST', `/api/documents/${documents[0].id}/upload`, form);
  }
  const home = await visit('/documenten', { as, ...phone });
  const desk = await visit(`/dossiers/${id}/vso-check`, { as: lawyer });
  const standing = region(desk, 'Stand van zaken');
  const dialog = desk.getByRole('dialog');
  const refresh = () => show(desk, `/dossiers/${id}/advies`);

  await test.step('the client uploads, and confirms what was read', async () => {
    const buffer = await asPdf(agreement('€ 6.000,00', 'blijft onverkort van kracht'));
    const card = documentCard(home, /VSO/);
    await chooseFile(button(card, /^Kies bestand/), { name: 'vso.pdf', mimeType: 'application/pdf', buffer });
    await expect(card).toContainText('vso.pdf');
    await untilRead();
    await button(card, 'Dit lazen we in je VSO').click();
    const end = home.getByRole('group', { name: 'Laatste dag in dienst' });
    await expect(end.locator('input')).toHaveValue(`${year}-09-30`);
    await expect(end).toContainText(/per 1 oktober.*de dag ervoor/s);
    await picture(home, 'reading-confirm');
    await home.getByRole('combobox', { name: 'Tijdelijk contract' }).selectOption('Nee');
    await button(home, 'Dit klopt').dblclick();
    await link(card, 'Bekijk Mijn rechten').click();
    await expect(region(home, /WW/)).toContainText('Eerste twee maanden');
  });

  await test.step('the lawyer walks the findings with the keyboard, and each shows its passage', async () => {
    await show(desk, `/dossiers/${id}/vso-check`);
    await desk.getByRole('radio', { name: /lager dan de transitievergoeding/ }).focus();
    await desk.keyboard.press('Space');
    await expect(desk.locator('mark')).toContainText('€ 6.000,00');
    await picture(desk, 'vso-check');
    await desk.keyboard.press('ArrowDown');
    await expect(desk.locator('mark', { hasText: '€ 6.000,00' })).toBeHidden();
    await desk.getByRole('radio', { name: /^Bruto maandloon/ }).check();
    await expect(desk.locator('mark')).toContainText('€ 3.480,00');
  });

  await test.step('the findings become an advice, and the client chooses', async () => {
    await link(desk, 'Advies').click();
    await button(desk.getByRole('listitem', { name: /getuigschrift/ }), 'Weglaten').dblclick();
    await field(desk, 'We vragen: Vergoeding (bruto)').fill('20.000');
    await field(desk, 'Inleiding').fill('Het aanbod kan beter. Teken nog niets.');
    await picture(desk, 'advice-editor');
    await button(desk, 'Verstuur naar cliënt').dblclick();
    await expect(standing).toContainText('De cliënt is aan zet');

    await show(home, '/');
    await picture(home, 'advice-card');
    await link(home, 'Lees je advies').click();
    await expect(home.getByText('Het aanbod kan beter.')).toBeVisible();
    await expect(home.getByRole('main')).not.toContainText('getuigschrift');
    await picture(home, 'advice-mandate');
    await expect(region(home, 'Je advies').getByRole('radio').first()).toBeVisible();
    for (const point of await region(home, 'Je advies').getByRole('listitem').all()) {
      const wanted = /vergoeding is lager|concurrentiebeding blijft/.test(await point.innerText());
      await point.getByRole('radio', { name: wanted ? /^Ja/ : /^Nee/ }).check();
    }
    await button(home, 'Keuze bevestigen').click();
    await expect(region(home, 'Stand van zaken')).toContainText('Je jurist is aan zet');
  });

  await test.step('one click gives the letter', async () => {
    await refresh();
    const letter = await download(button(standing, 'Tegenvoorstel (Word)'));
    expect(strFromU8(unzipSync(letter.bytes)['word/document.xml'])).toMatch(/concurrentiebeding vervallen.*20\.000/s);
    await button(standing, 'Ik heb het verstuurd').click();
    await button(dialog, 'Opslaan').click();
    await expect(standing).toContainText('De werkgever is aan zet');
    await expect(region(desk, 'Taken')).toContainText('Antwoord van de werkgever');
  });

  async function checkAnswer(granted: boolean[]) {
    await button(standing, 'Deze versie nakijken').click();
    const requests = dialog.getByRole('group', { name: 'Toegezegd in deze versie' }).getByRole('checkbox');
    for (const [index, checked] of granted.entries()) await expect(requests.nth(index)).toBeChecked({ checked });
    await button(dialog, 'Bevestigen').click();
    await expect(dialog).toBeHidden();
  }

  await test.step('the second version, in Word, has a clause that nobody asked for', async () => {
    await employerSends('vso-2.docx', asWord(agreement('€ 15.000,00', 'vervalt', slipped)));
    await untilRead();
    await refresh();
    const changes = region(desk, 'Wat er is veranderd');
    await expect(changes.getByRole('listitem')).toHaveText([
      new RegExp(`Niet om gevraagd${slipped}`),
      /Hoort bij een verzoek.*6\.000,00 15\.000,00/,
      /Hoort bij een verzoek.*concurrentiebeding/,
    ]);
    await expect(changes).toContainText('Een nieuwe baan kost je vergoeding');
    await checkAnswer([false, true]);
    await expect(standing).toContainText(/9\.000/);
    await picture(desk, 'negotiation-desk');
  });

  await test.step('an approval is for one file: a tab that shows an older one cannot give it', async () => {
    const propose = async () => {
      await button(standing, 'Voorleggen aan de cliënt').click();
      await button(desk.getByRole('alertdialog'), 'Voorleggen').click();
      await expect(standing).toContainText('ligt bij de cliënt');
    };
    await propose();
    await show(home, '/advies');
    await button(home, 'Goedkeuren').click();

    await employerSends('vso-3.pdf', await asPdf(agreement('€ 20.000,00', 'vervalt')));
    await button(home, 'Ik keur dit goed').click();
    await expect(home.getByRole('dialog')).toContainText('Je hebt niets goedgekeurd');
    await untilRead();
    await refresh();
    await expect(region(desk, 'Wat er is veranderd')).toContainText('Geschrapt');
    await checkAnswer([true, true]);
    await propose();

    await show(home, '/advies');
    await expect(region(home, 'Stand van zaken')).toContainText(/14\.000.*20\.000/s);
    await picture(home, 'advice-approval');
    await button(home, 'Goedkeuren').click();
    await expect(home.getByRole('dialog')).toContainText('vso-3.pdf');
    await button(home, 'Ik keur dit goed').dblclick();
    await expect(home.getByText(/Je bedenktermijn loopt tot en met/)).toBeVisible();
    await home.getByRole('checkbox', { name: /^WW aanvragen/ }).check();
    await expect(region(home, 'Je inkomen per maand')).toContainText(/vrijgesteld van werk.*Vergoeding.*20\.000.*WW/s);
    await picture(home, 'advice-agreed');
  });

  await test.step('the final terms fill in the completion, which asks first inside the bedenktermijn', async () => {
    await show(desk, `/dossiers/${id}`);
    await button(desk, 'Dit dossier voltooien').click();
    await expect(dialog).toContainText('Garantie M1 is met de laatste versie gehaald');
    await expect(dialog.getByRole('textbox').first()).toHaveValue(/20\.000/);
    await expect(dialog.getByRole('combobox', { name: 'Wie betaalt?' })).toHaveValue('employer');
    await field(dialog, 'Bedrag (€)').fill('2500');
    await button(dialog, 'Voltooien').click();
    await expect(dialog.getByRole('group', { name: /bedenktermijn loopt nog/ }).getByRole('alert')).toBeVisible();
    await picture(desk, 'complete-agreed');
    await dialog.getByRole('checkbox').check();
    await button(dialog, 'Voltooien').click();
    await expect(button(desk, 'Dossier weer actief maken')).toBeVisible();
    await expect(desk.getByRole('main')).toContainText(`30 september ${year}`);
  });
});
