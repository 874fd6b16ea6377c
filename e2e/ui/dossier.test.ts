import type { Portal } from '../support/portal.ts';
import {
  button,
  client,
  field,
  fill,
  heading,
  lawyer,
  link,
  otherLawyer,
  region,
  signedClient,
} from '../support/screens.ts';
import type { Page } from './support/page.ts';
import { expect, refused, test } from './support/test.ts';

const pathOf = async (portal: Portal, name: string, tab = '') =>
  `/dossiers/${(await portal.dossierOf(name.includes('@') ? name : `${name}@example.com`)).id}${tab}`;
// Each is there twice: for wide screens and for narrow ones.
const reopen = (page: Page) => button(page, 'Dossier weer actief maken').first();
const complete = (page: Page) => button(page, 'Dit dossier voltooien').first();
const status = (page: Page) => page.getByRole('combobox', { name: 'Status' });

test('the four blocks show what is known, and say what is not', async ({ visit, portal }) => {
  const page = await visit(await pathOf(portal, client), { as: lawyer });
  await expect(region(page, 'Cliënt')).toContainText('Adres niet bekend');
  await expect(link(page, client)).toHaveAttribute('href', `mailto:${client}`);
  await expect(region(page, 'Werkgever')).toContainText('Geen contactpersonen bekend');
  await expect(region(page, 'Het verhaal van de cliënt')).toContainText('Nog geen antwoord');
  await expect(region(page, 'Zaak')).toContainText(
    'Het dossier is niet compleet: persoonsgegevens, werkgeversgegevens, documenten',
  );
  await expect(complete(page)).toBeDisabled();

  const dossier = await portal.dossierOf(signedClient);
  await page.goto(`/dossiers/${dossier.id}`);
  await expect(heading(page)).toHaveText(`Dossier Daan de Groot – ${dossier.company_name}`);
  await expect(region(page, 'Zaak')).toContainText(/Getekend op \d\d\/\d\d\/\d\d/);
  await expect(region(page, 'Zaak')).toContainText('Het dossier is compleet');
  await expect(region(page, 'Zaak')).toContainText(
    `${dossier.pending_documents} documenten zijn nog niet gecontroleerd`,
  );
  await expect(region(page, 'Cliënt')).toContainText(dossier.client.address);
  await expect(region(page, 'Werkgever').getByRole('listitem')).toContainText(
    dossier.contact_persons.map(({ last_name }) => last_name),
  );
});

test('the answers on the sign-up form show as label and value', async ({ visit, portal }) => {
  const { id, typeform } = await portal.dossierOf('jan.de.vries@example.com');
  expect(Object.keys(typeform).length).toBeGreaterThan(1);
  const block = region(await visit(`/dossiers/${id}`, { as: lawyer }), 'Cliënt');
  await expect(block.getByRole('term')).toContainText(Object.keys(typeform));
  await expect(block.getByRole('definition')).toContainText(Object.values<string>(typeform));
});

test("a colleague's case and a made-up one are both not found", async ({ visit, portal, allowErrors }) => {
  allowErrors(refused(404));
  const page = await visit(await pathOf(portal, client), { as: otherLawyer });
  await expect(heading(page)).toHaveText('Geen dossier gevonden.');
  await page.goto('/dossiers/123/documenten');
  await expect(heading(page)).toHaveText('Geen dossier gevonden.');
});

test('the status dropdown follows the offer', async ({ visit, portal }) => {
  const page = await visit(await pathOf(portal, 'elif.ozdemir'), { as: lawyer });
  await expect(status(page)).toBeDisabled();
  await page.goto(await pathOf(portal, 'zoe.hoekstra'));
  await expect(status(page).getByRole('option')).toHaveText([
    'Documenten bestuderen',
    'Controles',
    'Klaar voor ondertekening',
  ]);

  const email = 'annelies.jansen.de.boer@example.com';
  await page.goto(await pathOf(portal, email));
  await expect(status(page).getByRole('option')).toHaveText([
    'Documenten bestuderen',
    'Onderhandelingen',
    'Klaar voor ondertekening',
  ]);
});

test('the lawyer sets the guarantee, the appointment, on hold, a package, and closes and reopens', async ({
  visit,
  portal,
}) => {
  const email = 'lotte.visser@example.com';
  const page = await visit(await pathOf(portal, email), { as: lawyer });
  const block = region(page, 'Zaak');
  const dialog = page.getByRole('dialog');

  const guarantee = page.getByRole('combobox', { name: 'Minimale resultaatgarantie' });
  const promises = {
    M1: [/opzegtermijn van minimaal één maand/, /half bruto maandsalaris/, /maand vrijstelling van werk/],
    M2: [/staande voet wordt ingetrokken/, /WW-veilig/, /geen gefixeerde schadevergoeding/],
    M3: [/WW-veilig/, /Vrijstelling van werk tot de einddatum/],
  };
  for (const [name, list] of Object.entries(promises)) {
    await guarantee.selectOption(name);
    await expect(block.getByRole('list').first().getByRole('listitem')).toHaveText(list);
    await expect(guarantee).toHaveAttribute('aria-busy', 'false');
  }

  // Either side of the end of summer time, from a computer in New York.
  for (const [date, shown, instant] of [
    ['2025-10-25', 'gevoerd op 25/10/25', '2025-10-25T07:00:00.000Z'],
    ['2099-10-26', 'gepland op 26/10/99', '2099-10-26T08:00:00.000Z'],
  ]) {
    await button(block, /^Eerste gesprek/).click();
    await dialog.getByLabel('Datum').fill(date);
    await fill(dialog, { Starttijd: '9:00', Eindtijd: '08.30' });
    await button(dialog, 'Opslaan').click();
    await expect(field(dialog, 'Eindtijd')).toHaveAccessibleDescription('De eindtijd moet na de starttijd liggen.');
    await expect(field(dialog, 'Eindtijd')).toBeFocused();
    await field(dialog, 'Eindtijd').fill('09.30');
    await page.type('{Enter}');
    await expect(block).toContainText(`Eerste gesprek ${shown} 09:00`);
    await expect(dialog).toBeHidden();
    expect((await portal.dossierOf(email)).appointment_start_time).toBe(instant);
  }
  await button(block, /^Eerste gesprek/).click();
  await button(dialog, 'Afspraak verwijderen').click();
  await expect(block).toContainText('Het eerste gesprek is nog niet gepland');

  await button(block, 'On hold zetten').click();
  await button(block, 'Hervatten').click();
  await expect(button(block, 'On hold zetten')).toBeEnabled();

  await button(block, 'Pakket kiezen').click();
  await button(dialog, 'Offerte versturen').click();
  await expect(dialog).toContainText('Kies een pakket.');
  await dialog.getByRole('radio', { name: 'Extreem onbezorgd' }).check();
  await button(dialog, 'Offerte versturen').click();
  await expect(block).toContainText('Extreem onbezorgdWacht op handtekening');
  await expect(status(page)).toHaveValue('proposal');

  await button(block, 'Sluiten zonder resultaat').click();
  await button(page.getByRole('alertdialog'), 'Dossier sluiten').click();
  await expect(block).toContainText(/Dit dossier is op .* gesloten zonder resultaat/);
  await button(block, 'Dossier heropenen').click();
  await expect(button(block, 'Sluiten zonder resultaat')).toBeEnabled();
  expect(await portal.dossierOf(email)).toMatchObject({ closed_at: null, on_hold: false, minimal_achievement: 'M3' });
});

test('completing needs every answer, and can be undone until the case is invoiced', async ({ visit, portal }) => {
  const page = await visit(await pathOf(portal, 'sophie.vermeulen'), { as: lawyer });
  const dialog = page.getByRole('dialog');
  const answers = dialog.getByRole('textbox', { name: /Welk resultaat|de einddatum/ });
  await complete(page).click();
  await answers.first().fill('Een maand extra.');
  await button(dialog, 'Voltooien').click();
  await expect(dialog).toContainText('Alle velden moeten ingevuld zijn.');
  await expect(answers.nth(1)).toHaveAccessibleDescription('Antwoord is verplicht');

  const asked = page.answerConfirm(false);
  await page.type('{Escape}');
  await asked;
  await expect(answers.first()).toHaveValue('Een maand extra.');

  await answers.nth(1).fill('30 juni');
  // Her VSO's budget for legal costs covers the price.
  await expect(field(dialog, 'Factuur naar')).toHaveValue('Architectenbureau Lijn');
  await expect(dialog).toContainText(/619,83 \+ €.130,17 btw = €.750/);
  await field(dialog, 'Budget van de werkgever (€)').fill('500,-');
  await expect(dialog).toContainText('Dat is meer dan het budget van de werkgever.');
  await dialog.getByRole('combobox', { name: 'Wie betaalt?' }).selectOption('De cliënt');
  await button(dialog, 'Voltooien').click();
  await expect(status(page)).toHaveValue('ready-for-invoicing');
  await expect(region(page, 'Uitkomst')).toContainText('Een maand extra.');
  await expect(region(page, 'Factuur')).toContainText(/Sophie Vermeulen.*750/s);
  await expect(page.getByRole('combobox', { name: 'Minimale resultaatgarantie' })).toBeDisabled();
  await reopen(page).click();
  await expect(status(page)).toHaveValue('ready-for-signing');
  await complete(page).click();
  await expect(answers.first()).toHaveValue('Een maand extra.');

  await page.goto(await pathOf(portal, 'klaar'));
  await expect(reopen(page)).toBeDisabled();
});

test('choosing the signed package again says that no quote went out', async ({ visit, portal }) => {
  const page = await visit(await pathOf(portal, 'client2'), { as: lawyer });
  await button(page, 'Pakket wijzigen').click();
  await expect(page.getByRole('radio', { name: /^Start/ })).toBeVisible();
  await button(page.getByRole('dialog'), 'Offerte versturen').click();
  await expect(page.getByText(/^Er is geen nieuwe offerte verstuurd/)).toBeVisible();
});
