import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { startProgram } from '../testing/stack/programs.ts';
import { inherited, shortLived } from '../testing/stack/short-lived.ts';
import { addressOf } from '../testing/stack/start-server.ts';

// The rest of the command line is tried on the built program, in e2e/cli.spec.ts and e2e/start.spec.ts.
test('it serves from source, on the port that an env file names', { timeout: 400_000 }, async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'ontslagportaal-test-'));
  const envFile = join(dataDir, 'portal.env');
  await writeFile(envFile, 'PORT=0\n');
  const cli = fileURLToPath(new URL('cli.ts', import.meta.url));
  const args = [...shortLived, '--import', 'tsx', cli, 'serve', '--data-dir', dataDir, '--env-file', envFile];
  const server = startProgram(process.execPath, args, { env: inherited() });
  onTestFinished(async () => {
    await server.stop('SIGKILL');
    await rm(dataDir, { recursive: true, force: true });
  });

  const ready = new URL('/readyz', await addressOf(server));
  expect(ready.port).not.toBe('3000');
  expect((await fetch(ready)).status).toBe(200);
});
