import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test, vi } from 'vitest';
import { userCommand } from './commands/user-command.ts';
import { scratchPostgres } from './testing/fresh-database.ts';
import { signUpForm } from './testing/people.ts';

const dataDir = await mkdtemp(join(tmpdir(), 'ontslagportaal-cli-'));
const postgres = await scratchPostgres();
const children: ChildProcess[] = [];
const env = { PATH: process.env.PATH, DATABASE_URL: postgres?.url, LOG_LEVEL: 'warn' };
const patiently = { timeout: 100_000, interval: 50 };

afterAll(async () => {
  for (const child of children) child.kill('SIGKILL');
  await postgres?.drop();
  await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
});

function run(...flags: string[]) {
  const cli = fileURLToPath(new URL('cli.ts', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', cli, 'serve', '--data-dir', dataDir, ...flags], { env });
  children.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, lines: output.trim().split('\n') }));
  const ready = async () => new URL(await vi.waitUntil(() => /http:\/\/localhost:\d+/.exec(output)?.[0], patiently));
  return { child, ended, ready };
}

const addUser = (...args: string[]) => userCommand(['add', ...args, '--data-dir', dataDir], env);
const bea = ['Bea@example.com', '--name', 'Bea', '--last-name', 'Hendriks'];

const post = (url: URL, body: object) =>
  fetch(url, { method: 'POST', body: JSON.stringify(body), headers: { 'content-type': 'application/json' } });

async function mailedCode() {
  const name = (await readdir(join(dataDir, 'mail')).catch(() => [])).find((entry) => entry.endsWith('.eml'));
  return name && /^Subject: (\d{6})/m.exec(await readFile(join(dataDir, 'mail', name), 'utf8'))?.[1];
}

test('it serves, refuses what is taken in one line, survives a kill and stops cleanly', {
  timeout: 400_000,
}, async () => {
  const first = run('--port', '0');
  // Processes that start at once on an empty PostgreSQL take turns at creating its tables.
  const peers = postgres ? [run('--port', '0'), run('--port', '0')] : [];
  for (const peer of peers) {
    await peer.ready();
    peer.child.kill('SIGINT');
    expect((await peer.ended).code).toBe(0);
  }
  const url = await first.ready();
  const form = signUpForm();
  expect((await post(new URL('/api/sign-up', url), form)).status).toBe(200);
  const code = await vi.waitUntil(mailedCode, patiently);

  expect(await run('--port', url.port).ended).toEqual({
    code: 1,
    lines: [expect.stringContaining(`Port ${url.port} is already in use`)],
  });
  // PostgreSQL is there to be shared.
  if (!postgres) {
    expect(await run('--port', '0').ended).toEqual({
      code: 1,
      lines: [expect.stringContaining('in use by another process')],
    });
    await expect(addUser(...bea)).rejects.toThrow('in use by another process');
  }

  first.child.kill('SIGKILL');
  await first.ended;
  const second = run('--port', '0');
  expect((await post(new URL('/api/token', await second.ready()), { email: form.email, code })).status).toBe(200);
  second.child.kill('SIGTERM');
  expect(await second.ended).toEqual({ code: 0, lines: [expect.stringContaining('is ready at')] });

  expect(await run('--demo', '--port', '0').ended).toEqual({
    code: 1,
    lines: [expect.stringContaining('holds real data')],
  });
});

test('user add makes an admin once, and names each wrong flag', async () => {
  await expect(addUser('bea', '--role', 'client')).rejects.toThrow(
    /^--name: .+\n--last-name: .+\nEMAIL: .+\n--role: .+$/,
  );
  expect(await addUser(...bea)).toMatch(/^Added admin Bea Hendriks, .* with bea@example\.com\.$/);
  await expect(addUser(...bea)).rejects.toThrow('bea@example.com has an account already.');
});
