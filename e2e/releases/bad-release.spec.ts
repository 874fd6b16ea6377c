import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { admin, button, heading, lawyer, link, mainMenu, region } from '../support/screens.ts';
import { expect } from '../support/test.ts';
import { edit, test } from './team.ts';

const alteredFile = /Failed to find a valid digest in the 'integrity' attribute/;

test('a release for another React, one that needs a missing name and one with a taken route are refused', async ({
  visit,
  team,
}) => {
  const token = await team.tokenFor('mf-account');
  const refusal = async (build: string) => {
    const { stderr, ...rest } = await team.cli(token, 'publish', build, '--version', 'refused');
    expect(rest).toEqual({ code: 1, stdout: '' });
    return stderr;
  };

  // What the preset writes in a workspace with another React, or with a newer shared API.
  let build = await team.copyOfBuild('mf-account');
  await edit(join(build, 'remote.json'), /("react": \{\s+"range": )"[^"]+"/, '$1"^18.3.0"');
  expect(await refusal(build)).toMatch(/react.*18\.3\.0.*19\./s);

  build = await team.copyOfBuild('mf-account');
  await edit(join(build, 'remote.json'), '"QueryView"', '"Carousel"');
  expect(await refusal(build)).toContain('Carousel');

  build = await team.copyOfBuild('mf-account');
  await edit(join(build, 'remote.json'), '"path": "/feedback"', '"path": "/dossiers/:number"');
  expect(await refusal(build)).toMatch(/\/dossiers\/:number.*mf-dossiers/s);

  expect((await team.stateOf(token, 'mf-account')).releases).toHaveLength(1);
  await expect(heading(await visit('/feedback', { as: lawyer }))).toHaveText('Mijn feedback');
});

test('a release that throws, on load or on render, ends in the previous version and is counted', async ({
  visit,
  team,
  allowErrors,
}) => {
  allowErrors(/Stuk/);
  const token = await team.tokenFor('mf-dossiers');
  const folder = await team.checkOut('mf-dossiers');
  await edit(join(folder, 'locales/nl-NL.json'), '"Mijn dossiers"', '"Kapotte versie"');
  await appendFile(join(folder, 'src/overview/overview-page.tsx'), 'throw new Error("Stuk");');
  await edit(
    join(folder, 'src/detail/general-tab.tsx'),
    '  const t = useTexts();',
    'const t = useTexts(); if (dossier.id) throw new Error("Stuk");',
  );
  await team.run(token, 'publish', await team.build(folder), '--version', 'kapot');
  await team.run(token, 'promote', 'mf-dossiers', 'kapot');

  const page = await visit('/dossiers', { as: lawyer });
  await expect(heading(page)).toHaveText('Mijn dossiers');
  await page.goto((await link(page, 'Sanne Bakker').getAttribute('href')) as string);
  await expect(region(page, 'Cliënt')).toContainText('Sanne Bakker');

  await expect
    .poll(async () => (await team.stateOf(token, 'mf-dossiers')).releases[0].failures)
    .toMatchObject({ load: 1, crash: 1 });
  const card = region(await visit('/beheer', { as: admin }), 'Dossiers');
  await expect(card).toContainText('Versie kapot werkte 2 keer niet bij een bezoeker.');
  await button(card, 'Versies (2)').click();
  await expect(card.getByRole('listitem', { name: 'kapot' })).toContainText('1× niet geladen, 1× vastgelopen');
});

test('with no version to fall back on, a page that throws shows a title and the error inside the layout', async ({
  visit,
  team,
  allowErrors,
}) => {
  allowErrors(/Stuk/);
  const token = await team.tokenFor('mf-kapot');
  const folder = await team.newRemote('mf-kapot');
  await edit(
    join(folder, 'src/home-page.tsx'),
    'const t = useTexts();',
    'const t = useTexts(); if (t) throw new Error("Stuk");',
  );
  await team.run(token, 'publish', await team.build(folder), '--version', '1');
  await team.run(token, 'promote', 'mf-kapot', '1');

  const page = await visit('/kapot', { as: lawyer });
  await expect(heading(page)).toHaveText('Onverwachte fout in de applicatie!');
  await expect(page.getByRole('alert')).toContainText('Stuk');
  await link(mainMenu(page), 'Mijn feedback').click();
  await expect(heading(page)).toHaveText('Mijn feedback');
});

test('an entry or a chunk that was altered on a second origin never runs, and the previous version shows', async ({
  visit,
  team,
  origin,
  allowErrors,
}) => {
  allowErrors(alteredFile);
  const token = await team.tokenFor('mf-vso-intake');
  const build = await team.copyWithText('mf-vso-intake', 'requests.title', 'Van elders');
  origin.builds.set('2.0.0', build);
  await team.run(token, 'publish', build, '--version', '2.0.0', '--hosted-at', `${origin.url}/2.0.0/`);
  await team.run(token, 'promote', 'mf-vso-intake', '2.0.0');
  await expect(heading(await visit('/aanvragen', { as: lawyer }))).toHaveText('Van elders');

  const { entry, modules } = JSON.parse(await readFile(join(build, 'remote.json'), 'utf8'));
  for (const file of [modules['requests/requests-page'].files.at(-1), entry]) {
    await appendFile(join(build, file), ';window.altered=true');
    const page = await visit('/aanvragen', { as: lawyer });
    await expect(heading(page)).toHaveText('Nieuwe VSO belchecks');
    expect(await page.evaluate('window.altered')).toBeUndefined();
    await edit(join(build, file), ';window.altered=true', '');
  }
  // Its files go with this test.
  await team.run(token, 'rollback', 'mf-vso-intake');
});

test('a chunk that a page loads later is checked too', async ({ visit, team, origin, allowErrors }) => {
  allowErrors(alteredFile, /ChunkLoadError/);
  const token = await team.tokenFor('mf-account');
  const folder = await team.checkOut('mf-account');
  await appendFile(join(folder, 'src/later.tsx'), 'export default () => <h1>Later geladen</h1>;');
  await edit(
    join(folder, 'src/feedback/feedback-page.tsx'),
    /^[\s\S]*$/,
    `import { lazy } from 'react'; export default lazy(() => import(/* webpackChunkName: "later" */ '../later.tsx'));`,
  );
  const build = await team.build(folder);
  origin.builds.set('lui', build);
  await team.run(token, 'publish', build, '--version', 'lui', '--hosted-at', `${origin.url}/lui/`);
  await team.run(token, 'promote', 'mf-account', 'lui');
  const page = await visit('/feedback', { as: lawyer });
  await expect(heading(page)).toHaveText('Later geladen');

  const later = await page.evaluate(
    () => performance.getEntriesByType('resource').find(({ name }) => name.includes('/later.'))?.name,
  );
  await appendFile(join(build, later?.split('/').at(-1) as string), ';window.altered=true');
  const next = await visit('/aanvragen', { as: lawyer });
  await link(mainMenu(next), 'Mijn feedback').click();
  await expect(heading(next)).toHaveText('Mijn feedback');
  expect(await next.evaluate('window.altered')).toBeUndefined();
});
