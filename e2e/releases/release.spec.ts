import type { Page } from '@playwright/test';
import { settled } from '../support/audit-page.ts';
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
  region,
} from '../support/screens.ts';
import { expect } from '../support/test.ts';
import { test } from './team.ts';

const files = (page: Page) =>
  page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .map(({ name, transferSize }) => ({ path: new URL(name).pathname, fromCache: transferSize === 0 }))
      // Live updates load a moment after the page, so an earlier visit may have been too short for them.
      .filter(({ path }) => /^\/(static|remotes)\//.test(path) && !path.includes('/live.')),
  );

/** Makes a change, and waits until the tab has heard that version 2.0.0 is live, or that it no longer is. */
async function tellTab(page: Page, isLive: boolean, change: () => Promise<unknown>) {
  const heard = page.waitForResponse(async (answer) => {
    // A request that gives way to a later one has no body.
    const text = answer.url().endsWith('/api/composition') && (await answer.text().catch(() => ''));
    return Boolean(text) && JSON.parse(text).data.remotes.some(({ version }) => version === '2.0.0') === isLive;
  });
  await change();
  await heard;
}

test('a changed remote is released alone, all else comes from cache, and a rollback brings the old one back', async ({
  visit,
  team,
}) => {
  const page = await visit('/dossiers', { as: lawyer });
  const tour = async (title: string) => {
    await expect(heading(page)).toHaveText(title);
    for (const name of ['Nieuwe aanvragen', 'Mijn feedback']) {
      await link(mainMenu(page), name).click();
      await expect(link(mainMenu(page), name)).toHaveAttribute('aria-current', 'page');
      await settled(page);
    }
  };
  await tour('Mijn dossiers');

  const token = await team.tokenFor('mf-dossiers');
  const cli = async (...args: string[]) =>
    expect(await team.cli(token, ...args)).toEqual({
      code: 0,
      stdout: expect.stringContaining('mf-dossiers'),
      stderr: '',
    });
  await cli('publish', await team.buildWithText('mf-dossiers', 'overview.title', 'Mijn zaken'), '--version', '2.0.0');
  await page.goto('/dossiers');
  await expect(heading(page)).toHaveText('Mijn dossiers');

  await cli('promote', 'mf-dossiers', '2.0.0');
  await page.goto('/dossiers');
  await tour('Mijn zaken');
  const loaded = await files(page);
  const fetched = loaded.filter(({ fromCache }) => !fromCache).map(({ path }) => path);
  expect(fetched).toContain('/remotes/mf-dossiers/2.0.0/remoteEntry.js');
  expect(fetched.filter((path) => !path.startsWith('/remotes/mf-dossiers/2.0.0/'))).toEqual([]);
  for (const other of ['/static/js/', '/remotes/mf-vso-intake/', '/remotes/mf-account/']) {
    expect(
      loaded.some(({ path }) => path.startsWith(other)),
      other,
    ).toBe(true);
  }

  await cli('rollback', 'mf-dossiers');
  await page.goto('/dossiers');
  await expect(heading(page)).toHaveText('Mijn dossiers');
});

test('a tab with a half-filled form lives through a release and a rollback, and moves on when it is safe', async ({
  visit,
  team,
}) => {
  const page = await visit('/mijn-verhaal', { as: client });
  page.on('dialog', (question) => question.accept());
  await field(page, 'Straat').fill('Half ingevulde straat');
  await page.evaluate('window.sameDocument = true');
  const go = (name: string) => link(mainMenu(page), name).click();

  const token = await team.tokenFor('mf-client-portal');
  await team.run(
    token,
    'publish',
    await team.buildWithText('mf-client-portal', 'offer.heading', 'Kies je pakket'),
    '--version',
    '2.0.0',
  );
  await tellTab(page, true, () => team.run(token, 'promote', 'mf-client-portal', '2.0.0'));
  await expect(field(page, 'Straat')).toHaveValue('Half ingevulde straat');

  await go('Offerte');
  await expect(heading(page)).toHaveText('Ben je klaar voor je offerte?');

  await tellTab(page, false, () => team.run(token, 'rollback', 'mf-client-portal'));
  await go('Documenten');
  await expect(region(page, 'Verplichte documenten')).toBeVisible();
  await go('Mijn verhaal');
  await expect(field(page, 'Straat')).toHaveValue('Half ingevulde straat');
  expect(await page.evaluate('window.sameDocument')).toBe(true);

  await tellTab(page, true, () => team.run(token, 'promote', 'mf-client-portal', '2.0.0'));
  for (const [name, value] of Object.entries({ Huisnummer: '1', Postcode: '3011 AD', Plaats: 'Rotterdam' }))
    await field(page, name).fill(value);
  await button(page, 'Opslaan').click();
  await expect(page.getByText('Je wijzigingen zijn succesvol opgeslagen')).toBeVisible();
  await go('Offerte');
  await expect(heading(page)).toHaveText('Kies je pakket');
});

test('an admin makes a token, rolls a version out to a share, rolls it back, and sees who did what', async ({
  visit,
  portal,
  team,
}) => {
  const page = await visit('/beheer/tokens', { as: admin });
  const dialog = page.getByRole('dialog');
  await button(page, 'Nieuw token').click();
  await dialog.getByLabel('Onderdeel').fill('mf-account');
  await field(dialog, 'Omschrijving').fill('Team Account');
  await button(dialog, 'Token maken').click();
  const token = await field(dialog, 'Deploytoken').inputValue();
  await button(dialog, 'Klaar').click();
  await team.run(
    token,
    'publish',
    await team.copyWithText('mf-account', 'feedback.title', 'Reacties'),
    '--version',
    '2.0.0',
  );

  await link(page, 'Onderdelen').click();
  const card = region(page, 'Account en feedback');
  await button(card, 'Versies (2)').click();
  await button(card.getByRole('listitem', { name: '2.0.0' }), 'Live zetten').click();
  await field(dialog, 'Percentage van de gebruikers').fill('0');
  await button(dialog, 'Live zetten').click();
  await expect(field(dialog, 'Percentage van de gebruikers')).toHaveAttribute('aria-invalid', 'true');
  await field(dialog, 'Percentage van de gebruikers').fill('50');
  await button(dialog, 'Live zetten').click();
  await expect(card).toContainText('50% krijgt versie 2.0.0');

  for (const as of [lawyer, otherLawyer]) {
    const { remotes } = (await portal.call(as, 'GET', '/api/composition')).data;
    const title = remotes.find(({ name }) => name === 'mf-account').version === '2.0.0' ? 'Reacties' : 'Mijn feedback';
    const desk = await visit('/feedback', { as });
    await expect(heading(desk)).toHaveText(title);
    await desk.reload();
    await expect(heading(desk)).toHaveText(title);
  }

  await button(card, 'Terugdraaien').click();
  await button(page.getByRole('alertdialog'), 'Terugdraaien').click();
  await expect(card).not.toContainText('krijgt versie');

  await link(page, 'Deploytokens').click();
  await button(page.getByRole('listitem', { name: 'Team Account' }), 'Intrekken').click();
  await button(page.getByRole('alertdialog'), 'Intrekken').click();
  await expect(page.getByRole('listitem', { name: 'Team Account' })).toBeHidden();
  expect((await team.cli(token, 'promote', 'mf-account', '2.0.0')).code).toBe(1);

  await link(page, 'Geschiedenis').click();
  await expect(page.getByRole('list', { name: 'Geschiedenis' }).getByRole('listitem')).toContainText([
    /mf-accountDeploytoken 'Team Account' ingetrokken.*Bea Hendriks/,
    /Teruggedraaid naar versie .*Bea Hendriks/,
    /Versie 2\.0\.0 live gezet voor 50%.*Bea Hendriks/,
    /Versie 2\.0\.0 gepubliceerd.*met token 'Team Account'/,
  ]);
});

test('a token releases its own remote only, and simultaneous promotions leave one state', async ({ visit, team }) => {
  const [token, otherToken] = [await team.tokenFor('mf-vso-intake'), await team.tokenFor('mf-dossiers')];
  const builds = {
    a: await team.copyWithText('mf-vso-intake', 'requests.title', 'Versie a'),
    b: await team.copyWithText('mf-vso-intake', 'requests.title', 'Versie b'),
  };

  expect((await team.cli(otherToken, 'publish', builds.a, '--version', 'a')).code).toBe(1);
  for (const [version, build] of Object.entries(builds)) await team.run(token, 'publish', build, '--version', version);
  expect((await team.cli(token, 'publish', builds.b, '--version', 'a')).code).toBe(1);
  for (const command of [
    ['promote', 'mf-vso-intake', 'a'],
    ['disable', 'mf-vso-intake'],
  ])
    expect((await team.cli(otherToken, ...command)).code).toBe(1);
  const page = await visit('/aanvragen', { as: lawyer });
  await expect(heading(page)).toHaveText('Nieuwe VSO belchecks');

  await Promise.all(['a', 'b'].map((version) => team.run(token, 'promote', 'mf-vso-intake', version)));

  const { live_version, rollback_version, rollout } = await team.stateOf(token, 'mf-vso-intake');
  expect([[live_version, rollback_version].sort(), rollout]).toEqual([['a', 'b'], null]);
  await page.reload();
  await expect(heading(page)).toHaveText(`Versie ${live_version}`);
});
