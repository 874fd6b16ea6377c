import {
  button,
  chooseFile,
  documentCard,
  enterCode,
  field,
  fill,
  heading,
  lawyer,
  link,
  mainMenu,
  region,
  sample,
} from '../support/screens.ts';
import { animated, expect, test } from '../support/test.ts';

test('two people take a case through its whole life', async ({ visit, portal, browserName }) => {
  test.slow();
  const email = 'nadia.yilmaz@example.com';
  // The translation that is imitated is Chrome's. Firefox takes the same journey without it.
  const translated = browserName === 'chromium';
  const desk = await visit('/aanvragen', { as: lawyer, translated, ...animated });
  const home = await visit('/aanmelden', { translated, ...animated });
  const request = desk.getByRole('row', { name: /Nadia Yılmaz/ });
  const dialog = desk.getByRole('dialog');
  const go = (name: string) => link(mainMenu(home), name).click();
  await expect(desk.getByRole('table')).toBeVisible();

  await test.step('the client signs up with a VSO', async () => {
    await fill(home, {
      Voornaam: 'Nadia',
      Achternaam: 'Yılmaz',
      'E-mailadres': email,
      Telefoonnummer: '06-12345678',
      'Naam van je werkgever': 'Voorbeeld & Zn',
    });
    await chooseFile(button(home, /^Kies bestand/), sample('three-pages.pdf'));
    await button(home, 'Aanmelden').click();
    await enterCode(home, await portal.takeCode(email));
    await button(home, 'Log In').click();
    await expect(heading(home)).toHaveText('Jouw gegevens');
    await go('Dashboard');
    await expect(region(home, 'Jouw jurist')).toContainText('jouw arbeidsrechtjurist');
  });

  await test.step('the request appears without a reload, and the lawyer picks it up', async () => {
    await button(request, 'Deze pak ik op').click();
    await button(desk.getByRole('alertdialog'), 'Oppakken').click();
    await button(request, 'Contact opnemen met klant').click();
    await expect(link(dialog, '0612345678')).toHaveAttribute('href', 'tel:+31612345678');
  });

  await test.step('the call ends in a direct offer', async () => {
    await button(dialog, 'Ik heb gebeld/afronden').click();
    await field(dialog, 'Samenvatting gesprek').fill('Wil graag dat wij onderhandelen.');
    await dialog.getByRole('radio', { name: /direct een offerte/ }).check();
    await dialog.getByRole('radio', { name: 'Compleet onbezorgd' }).check();
    await button(dialog, 'Opslaan').click();
    await expect(request).toBeHidden();
  });

  await test.step('the client signs, and completes the case file', async () => {
    await go('Offerte');
    await button(home, 'Lezen en tekenen').click();
    // Signing replaces the file, so a viewer that is still loading it would get a 404.
    await expect(home.getByRole('group', { name: /^Pagina 1 van/ })).toBeVisible();
    await field(home, 'Typ je volledige naam om te tekenen').fill('Nadia Yılmaz');
    await button(home, 'Offerte tekenen').click();
    await expect(region(home, 'Compleet onbezorgd')).toContainText('Getekend');

    const saved = home.getByText('Je wijzigingen zijn succesvol opgeslagen');
    await go('Mijn verhaal');
    await fill(home, { Straat: 'Voorbeeldlaan', Huisnummer: '12-2', Postcode: '3011ad', Plaats: 'Rotterdam' });
    await button(home, 'Volgende: Over jouw werkgever').click();
    const employer = region(home, 'Bedrijfsgegevens');
    await fill(employer, {
      Huisnummer: '1',
      Postcode: '3012 AB',
      Plaats: 'Rotterdam',
      'Algemeen e-mailadres': 'info@example.com',
      'Algemeen telefoonnummer': '010 1234567',
    });
    await button(home, 'Opslaan').click();
    await expect(saved).toBeVisible();

    await go('Documenten');
    for (const title of [/Arbeidsovereenkomst/, /loonstrook/i]) {
      await chooseFile(button(documentCard(home, title), /^Kies bestand/), sample('leading-bytes.pdf'));
      await expect(documentCard(home, title)).toContainText('Wacht op controle');
    }
  });

  await test.step('a document is rejected, replaced and approved', async () => {
    await link(mainMenu(desk), 'Mijn dossiers').click();
    await expect(heading(desk)).toHaveText('Mijn dossiers');
    await desk.getByRole('searchbox').fill('nadia');
    await expect(desk.getByRole('row', { name: /Nadia/ })).toContainText('Documenten bestuderen');
    await link(desk.getByRole('row', { name: /Nadia/ }), '3 te controleren').click();
    await expect(heading(desk)).toHaveText('Dossier Nadia Yılmaz – Voorbeeld & Zn');
    await button(documentCard(desk, /loonstrook/i), 'Afkeuren').click();
    await field(dialog, 'Reden van afkeuring').fill('Dit is geen loonstrook.');
    await button(dialog, 'Afkeuren').click();
    await expect(dialog).toBeHidden();

    await go('Dashboard');
    await link(home, 'Bekijk waarom').click();
    await expect(documentCard(home, /loonstrook/i)).toContainText('Dit is geen loonstrook.');
    await chooseFile(button(documentCard(home, /loonstrook/i), 'Wijzigen'), sample('three-pages.pdf'));
    await button(home.getByRole('dialog'), 'Vervangen').click();
    await expect(documentCard(home, /loonstrook/i)).toContainText('Wacht op controle');

    await desk.reload();
    await button(documentCard(desk, /loonstrook/i), 'Goedkeuren').click();
    await expect(documentCard(desk, /loonstrook/i)).toContainText('Goedgekeurd door Marit van der Linden');
  });

  await test.step('the lawyer negotiates and completes the case', async () => {
    await link(desk, 'Algemeen').click();
    await expect(region(desk, 'VSO belcheck')).toContainText('Wil graag dat wij onderhandelen.');
    await desk.getByRole('combobox', { name: 'Status' }).selectOption('Onderhandelingen');
    await expect.poll(async () => (await portal.dossierOf(email)).status.slug).toBe('negotiation-phase');

    await button(desk, 'Dit dossier voltooien').click();
    for (const question of [/Welk resultaat/, /de einddatum/])
      await dialog.getByRole('textbox', { name: question }).fill('Naar tevredenheid geregeld.');
    await field(dialog, 'Bedrag (€)').fill('2.500');
    await button(dialog, 'Voltooien').click();
    await expect(button(desk, 'Dossier weer actief maken')).toBeEnabled();
  });

  await test.step('the client gives feedback, and the lawyer reads it', async () => {
    await go('Dashboard');
    await button(home, 'Geef feedback').click();
    await field(home, 'Je feedback').fill('Fijn en <b>snel</b> geholpen.');
    await button(home, 'Versturen').click();
    await expect(home.getByText('Bedankt voor je feedback!')).toBeVisible();

    await link(mainMenu(desk), 'Mijn dossiers').click();
    await expect(region(desk, 'Laatste feedback')).toContainText('Fijn en <b>snel</b> geholpen.');
    await link(desk, 'Alle feedback').click();
    const feedback = desk.getByRole('listitem', { name: 'Nadia Yılmaz' });
    await expect(feedback).toContainText('Nieuw');
    await button(feedback, 'Markeer als gelezen').click();
    await expect(feedback).not.toContainText('Nieuw');
  });
});
