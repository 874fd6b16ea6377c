import type { Page } from '@playwright/test';
import type { Portal } from '../support/portal.ts';
import { admin, button, field, lawyer, signedClient } from '../support/screens.ts';

interface Screen {
  as: string;
  path: string;
  /** What only the drawn part has. An extension's label will not do: its host draws that without the remote's code. */
  text: RegExp;
  open?: (page: Page) => Promise<void>;
  /** The first release that has it, for a page that came later than the route above it. */
  since?: string;
}

async function askForCode(page: Page) {
  await field(page, 'E-mailadres').fill('onbekend@example.com');
  await button(page, 'Ontvang code').click();
}

const previewRequest = (page: Page) =>
  button(page, /Preview/)
    .first()
    .click();

/** Where the demo shows each part of a release: a route by its path, an extension by its slot and id. */
export async function screensByPart(portal: Portal): Promise<Record<string, Screen[]>> {
  const { id, status } = await portal.dossierOf(signedClient);
  const [article] = status.articles;
  const dossier = `/dossiers/${id}`;
  const negotiation = `/dossiers/${(await portal.dossierOf('annelies.jansen.de.boer@example.com')).id}`;
  const at = (as: string, path: string, text: RegExp, more?: Partial<Screen>) => ({ as, path, text, ...more });
  const route = (as: string, path: string, text: RegExp, more?: Partial<Screen>) => ({
    [path]: [at(as, path, text, more)],
  });

  // The guest comes first, since nobody signs out.
  return {
    ...route('guest', '/login', /Ontvang code/),
    ...route('guest', '/login/code', /Log In/, { open: askForCode }),
    ...route('guest', '/aanmelden', /Achternaam/),

    ...route(signedClient, '/', /Jouw jurist.*Marit/),
    ...route(signedClient, '/documenten', /Arbeidsovereenkomst/),
    ...route(signedClient, '/offerte', /Getekend/),
    ...route(signedClient, '/berichten', /Versturen/),
    ...route(signedClient, '/afspraak', /gesprek.*\d\d:\d\d/),
    ...route(signedClient, '/tijdlijn', /offerte/i),
    ...route(signedClient, '/mijn-rechten', /Transitievergoeding.*€/),
    ...route(signedClient, '/review', /Je zaak loopt nog/),
    ...route(signedClient, '/meldingen', /e-mail/i),
    ...route(signedClient, '/beveiliging', /Waar je bent ingelogd.*Dit apparaat/),
    ...route(signedClient, '/advies', /Je inkomen per maand/),
    '/artikelen/:id': [at(signedClient, article.link, new RegExp(article.title.replace(/\W/g, '.')))],
    '/mijn-verhaal/*': [
      at(signedClient, '/mijn-verhaal', /Postcode/),
      at(signedClient, '/mijn-verhaal/werkgever-gegevens', /Contactpersoon/),
      at(signedClient, '/mijn-verhaal/verhaal-gegevens', /\?.*Opslaan/),
    ],
    'client.dashboard.card reading': [at(signedClient, '/', /Dit lazen we in je VSO.*€/)],
    'document.action reading': [at(signedClient, '/documenten', /Dit lazen we in je VSO/)],
    'client.dashboard.card advice': [at('zoe.hoekstra@example.com', '/', /Lees je advies/)],

    ...route(lawyer, '/dossiers', /Sanne Bakker/),
    '/dossiers/:id/*': [
      at(lawyer, dossier, /client2@example\.com/),
      at(lawyer, `${dossier}/documenten`, /Arbeidsovereenkomst.*Goedkeuren/),
      at(lawyer, `${dossier}/berichten`, /Versturen/),
      at(lawyer, `${dossier}/rechten`, /Transitievergoeding.*€/),
      at(lawyer, `${dossier}/notities`, /Marit/),
      at(lawyer, `${dossier}/tijdlijn`, /offerte/i),
    ],
    'dossier.tab vso-check': [at(lawyer, `${dossier}/vso-check`, /Bevindingen.*Bruto maandloon/)],
    'dossier.tab advies': [at(lawyer, `${negotiation}/advies`, /Wat er is veranderd.*Niet om gevraagd/)],
    ...route(lawyer, '/aanvragen', /@example\.com/),
    'intake.request.panel first-look': [at(lawyer, '/aanvragen', /In deze VSO.*€/, { open: previewRequest })],
    ...route(lawyer, '/vandaag', /Nu|Komende week|Er staat deze week niets open/),
    ...route(lawyer, '/feedback', /\d\d\/\d\d\/\d\d/),
    ...route(lawyer, '/account', /Mijn beschikbaarheid/),

    '/beheer/*': [
      at(admin, '/beheer', /VSO-intake/),
      at(admin, '/beheer/dossiers', /Bakker/),
      at(admin, '/beheer/facturatie', /Blom.*€/, { since: '0.2.0' }),
      at(admin, '/beheer/cijfers', /Van lead tot voltooid/, { since: '0.2.0' }),
      at(admin, '/beheer/medewerkers', /jurist@example\.com/),
      at(admin, '/beheer/bezorging', /Er is niets mislukt/, { since: '0.2.0' }),
      at(admin, '/beheer/tokens', /Nieuw token/),
      at(admin, '/beheer/geschiedenis', /live gezet/),
    ],
  };
}
