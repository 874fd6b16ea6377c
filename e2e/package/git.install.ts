import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { client, documentCard, link, mainMenu, signIn } from '../support/screens.ts';
import { inProject } from '../support/server.ts';
import { install, run, test } from './install.ts';

/**
 * This checkout's builds, with the stamps that mark them as current, so that an install need not repeat them all.
 * It must still build the server and the sign-in pages, without which the test gets nowhere.
 */
async function finishedBuilds() {
  const remotes = (await readdir(inProject('dist/remotes'))).filter((name) => name !== 'mf-auth');
  return [
    'dist/shell',
    'dist/sdk',
    'node_modules/.cache/built/sdk',
    ...remotes.map((name) => `dist/remotes/${name}`),
    ...['shell', ...remotes].flatMap((name) => [`${name}/dist`, `node_modules/.cache/built/${name}`]),
  ];
}

test('installed from git, the demo serves a client their documents', async ({ folder, page }) => {
  // A repository of the files as they are now, committed or not.
  const repository = join(folder, 'source.git');
  const git = (...args: string[]) => run(inProject(''), 'git', '--git-dir', repository, '--work-tree', '.', ...args);
  await run(folder, 'git', 'init', '--quiet', '--bare', repository);
  // It is cloned once, on the same disk, so making it small would only cost time.
  for (const setting of ['core.compression', 'pack.window']) await git('config', setting, '0');
  await git('add', '--all');
  await git('add', '--force', ...(await finishedBuilds()));
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-qm', 'Snapshot');

  const { portal } = await install(folder, `git+${pathToFileURL(repository)}`);
  await portal.start();
  try {
    await page.goto(portal.url);
    await signIn(page, portal, client);
    await link(mainMenu(page), 'Documenten').click();
    await expect(documentCard(page, /Arbeidsovereenkomst/)).toBeVisible();
  } finally {
    await portal.stop();
  }
});
