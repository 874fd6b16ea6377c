import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { extract } from 'tar';
import { frozenReleases } from '../../tooling/src/compatibility/frozen-releases.ts';
import { test as base } from '../releases/team.ts';
import { settled } from '../support/audit-page.ts';
import { show } from '../support/in-page.ts';
import { Portal } from '../support/portal.ts';
import { admin, heading } from '../support/screens.ts';
import { expect } from '../support/test.ts';
import { screensByPart } from './screens-by-part.ts';

// A demo for each release, or the remotes of the one before would still be live.
const test = base.extend({
  async portal({ settings }, use) {
    const portal = await Portal.fromTemplate(settings);
    await use(portal);
    await portal.stop('SIGKILL');
  },
});

const byVersion = new Intl.Collator('en', { numeric: true }).compare;

/** Opens every screen of these parts, and sees that `version` of each of the `remotes` drew them. */
async function expectDrawn(page: Page, portal: Portal, version: string, remotes: string[], parts: string[]) {
  const known = await screensByPart(portal);
  expect(
    parts.filter((part) => !known[part]),
    'routes and extensions without a row in screens-by-part.ts',
  ).toEqual([]);
  const screens = Object.entries(known)
    .flatMap(([part, screens]) => (parts.includes(part) ? screens : []))
    .filter(({ since = version }) => byVersion(since, version) <= 0);

  const faults: string[] = [];
  const loaded = new Set<string>();
  page.on('console', (message) => message.type() === 'warning' && faults.push(message.text()));
  page.on('request', (request) => loaded.add(/\/remotes\/([\w-]+\/[^/]+)\/.+\./.exec(request.url())?.[1] ?? ''));

  let signedIn = 'guest';
  for (const { as, path, text, open } of screens) {
    await show(page, path, as === signedIn ? undefined : { portal, as });
    signedIn = as;
    await open?.(page);
    await expect(page.getByRole('main'), path).toContainText(text);
    await settled(page);
    await expect(page).toHaveURL(path);
    await expect(heading(page)).not.toContainText(/404|fout/);
    await expect(page.getByRole('button', { name: 'Probeer opnieuw' })).toHaveCount(0);
  }

  // A version that fails makes way for another, which would draw the same page.
  expect(faults).toEqual([]);
  // Other remotes host these parts, or add their cards and tabs to them.
  const ofRelease = [...loaded].filter((folder) => remotes.includes(folder.split('/')[0]));
  expect(ofRelease.sort()).toEqual(remotes.map((name) => `${name}/${version}`).sort());
  await page.close();
}

for (const { version, remotes: archive } of frozenReleases()) {
  test(`each remote of ${version} can be published, and draws all its parts`, async ({ visit, portal, team }) => {
    const folder = await team.scratch();
    await extract({ file: archive, cwd: folder });
    const names = readdirSync(folder);
    const manifests = names.map((name) => JSON.parse(readFileSync(join(folder, name, 'remote.json'), 'utf8')));
    const token = await portal.newToken(admin);
    for (const name of names) await team.run(token, 'publish', join(folder, name), '--version', version);

    // As after an upgrade, when a team's remote is the only old one: today's screens give the extensions their props.
    for (const { name, extensions } of manifests.filter(({ extensions }) => extensions?.length)) {
      await team.run(token, 'promote', name, version);
      const parts = extensions.map(({ slot, id }) => `${slot} ${id}`);
      await expectDrawn(await visit('/not-found'), portal, version, [name], parts);
    }

    for (const name of names) await team.run(token, 'promote', name, version);
    const routes = manifests.flatMap(({ routes }) => routes.map(({ path }) => path));
    await expectDrawn(await visit('/not-found'), portal, version, names, routes);
  });
}
