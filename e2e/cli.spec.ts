// The built program outside the demo, on the embedded database. No browser is needed.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Portal } from './support/portal.ts';
import { outcomeOf } from './support/server.ts';

const bea = ['Bea@example.com', '--name', 'Bea', '--last-name', 'Hendriks'];
const refusal = (text: string) => ({ code: 1, lines: [expect.stringContaining(text)] });

// The second test uses the database that the first has created, or else creates it.
let portal: Portal;
const run = (...args: string[]) => outcomeOf(...args, '--data-dir', portal.dataDir);

test.beforeAll(async () => {
  portal = Object.assign(new Portal(test.info().outputPath('data')), { demo: false, env: { LOG_LEVEL: 'warn' } });
  await mkdir(portal.dataDir, { recursive: true });
});
test.afterEach(() => portal.stop('SIGKILL'));

test('it serves, survives a kill and stops cleanly', async () => {
  // A shell would stumble over each of these values.
  const envFile = join(portal.dataDir, 'portal.env');
  await writeFile(envFile, 'MAIL_FROM=Ons Portaal <portaal@example.com>\nTYPEFORM_ACCESS_TOKEN=a&b$c(\n');
  portal.flags = ['--env-file', envFile];
  await portal.start();
  const form = { name: 'Sanne', last_name: 'Bakker', email: 'sanne@example.com', phone_number: '06 12345678' };
  await portal.request(undefined, 'POST', '/api/sign-up', form);
  const { from, subject = '' } = await portal.takeMail(form.email, /^\d{6}/);
  expect(from).toEqual({ name: 'Ons Portaal', address: 'portaal@example.com' });
  expect(await run('user', 'add', ...bea)).toEqual(refusal('in use by another process'));

  await portal.stop('SIGKILL');
  portal.flags = [];
  await portal.start();
  await portal.request(undefined, 'POST', '/api/token', { email: form.email, code: subject.slice(0, 6) });
  expect(await portal.stop('SIGTERM')).toBe(0);
  expect(portal.output.trim().split('\n')).toEqual([expect.stringContaining('is ready at')]);

  expect(await run('serve', '--demo', '--port', '0')).toEqual(refusal('holds real data'));
});

test('user add makes an admin once, and names each wrong flag', async () => {
  const wrong = await run('user', 'add', 'bea', '--role', 'client');
  expect(wrong.code).toBe(1);
  expect(wrong.lines.join('\n')).toMatch(/^--name: .+\n--last-name: .+\nEMAIL: .+\n--role: .+$/);
  expect(await run('user', 'add', ...bea)).toEqual({
    code: 0,
    lines: [expect.stringMatching(/^Added admin Bea Hendriks, .* with bea@example\.com\.$/)],
  });
  expect(await run('user', 'add', ...bea)).toEqual(refusal('bea@example.com has an account already.'));
});
