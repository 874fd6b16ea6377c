import { once } from 'node:events';
import { runCli } from './support/server.ts';
import { expect, test } from './support/test.ts';

async function refusal(...flags: string[]) {
  const run = runCli(['serve', '--demo', ...flags]);
  const [code] = await once(run.child, 'close');
  return { code, lines: run.output.trim().split('\n') };
}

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
