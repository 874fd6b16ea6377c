import { readFile } from 'node:fs/promises';
import { whileDown } from './support/network.ts';
import {
  button,
  chooseFile,
  client,
  documentCard,
  field,
  heading,
  lawyer,
  link,
  mainMenu,
  sample,
  signIn,
} from './support/screens.ts';
import { outcomeOf } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.use({ firstStart: true });

const refusal = (...flags: string[]) => outcomeOf('serve', '--demo', ...flags);

test('a start prints one line, with the address', async ({ portal }) => {
  expect(portal.output.trim()).toBe(`Ontslagportaal demo is ready at ${portal.url}`);
});

test('a taken port gives one clear line', async ({ portal }, testInfo) => {
  const { port } = new URL(portal.url);
  expect(await refusal('--port', port, '--data-dir', testInfo.outputPath('data'))).toEqual({
    code: 1,
    lines: [expect.stringMatching(new RegExp(`port ${port} is .*in use`, 'i'))],
  });
});

test('a data directory in use gives one clear line, and its server goes on', async ({ portal }) => {
  const { code, lines } = await refusal('--port', '0', '--data-dir', portal.dataDir);
  expect(code).toBe(1);
  expect(lines).toEqual([expect.stringContaining(portal.dataDir)]);
  expect(lines[0]).toContain('in use');
  expect((await fetch(`${portal.url}/readyz`)).status).toBe(200);
});

test('a client uploads a document, the lawyer rejects it, and all of it survives a restart', async ({
  visit,
  portal,
  allowErrors,
}) => {
  allowErrors(whileDown);
  const reason = 'Pagina 2 is onleesbaar.\nWil je een nieuwe scan maken?';

  const clientPage = await visit('/');
  await signIn(clientPage, portal, client);
  await expect(heading(clientPage)).toHaveText('Hallo Sanne');
  await expect(clientPage.getByRole('region', { name: 'Jouw jurist' })).toContainText('Marit van der Linden');
  await link(mainMenu(clientPage), 'Documenten').click();
  const contract = documentCard(clientPage, /Arbeidsovereenkomst/);
  await chooseFile(button(contract, /^Kies bestand/), sample('three-pages.pdf'));
  await expect(contract).toContainText('Wacht op controle');

  const lawyerPage = await visit('/');
  await signIn(lawyerPage, portal, lawyer);
  await expect(lawyerPage).toHaveURL('/dossiers');
  await link(lawyerPage, 'Sanne Bakker').click();
  await link(lawyerPage, /^Documenten/).click();
  const received = documentCard(lawyerPage, /Arbeidsovereenkomst/);
  await expect(received).toContainText('Geüpload door Sanne Bakker');
  await button(received, 'Afkeuren').click();
  const dialog = lawyerPage.getByRole('dialog', { name: 'Document afkeuren' });
  await field(dialog, 'Reden van afkeuring').fill(reason);
  await button(dialog, 'Afkeuren').click();
  await expect(received).toContainText('Afgekeurd door Marit van der Linden');

  await clientPage.reload();
  await expect(contract).toContainText(reason);

  await portal.restart();

  for (const [page, card] of [
    [clientPage, contract],
    [lawyerPage, received],
  ] as const) {
    await page.reload();
    await expect(card).toContainText('Afgekeurd door Marit van der Linden');
    await expect(card).toContainText(reason);
  }
  const download = clientPage.waitForEvent('download');
  await button(contract, 'Download').click();
  expect(await readFile(await (await download).path())).toEqual(await readFile(sample('three-pages.pdf')));
});
