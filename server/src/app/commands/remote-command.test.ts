import { join } from 'node:path';
import { createDeployToken, listRemotes } from '@ontslagportaal/contracts';
import { remoteCommand } from '@ontslagportaal/sdk/release';
import { afterAll, expect, test } from 'vitest';
import { addStaff } from '../../testing/people.ts';
import { english, stateOf } from '../../testing/releases.ts';
import { startPortal } from '../../testing/start-portal.ts';
import { buildOf, type Files, writeBuild } from '../../testing/write-site.ts';
import { listen } from './listen.ts';

// A team's own origin.
const hosted: { files: Files; headers: Record<string, string> } = { files: {}, headers: {} };
const cdn = await listen('127.0.0.1', 0);
cdn.answerWith(({ url = '' }, response) => {
  const content = hosted.files[url.replace('/away/', '')];
  response.writeHead(content ? 200 : 404, hosted.headers).end(content);
});
afterAll(() => cdn.close());

const portal = await startPortal({ REMOTE_ORIGINS: cdn.url });
const url = await portal.app.listen({ host: '127.0.0.1', port: 0 });
const admin = await addStaff(portal, { role: 'admin' });
const env = { ONTSLAGPORTAAL_URL: url, ONTSLAGPORTAAL_TOKEN: admin.token };
const directory = join(portal.services.settings.dataDir, 'dist');

const argsOf = (line: string) => line.split(' ').map((word) => (word === 'DIR' ? directory : word));
const run = (line: string, environment: NodeJS.ProcessEnv = env) => remoteCommand(argsOf(line), environment);

test('a team publishes, rolls out, rolls back and schedules with its token', async () => {
  const { token } = (await admin.ok(createDeployToken, { body: { remote: 'mf-new', label: 'CI' } })).data;
  const team = (line: string) => run(`${line} --url ${url}/ --token ${token}`, {});
  expect(await team('list')).toBe('Nothing has been published yet.');
  for (const version of ['1.0', '2.0']) {
    await writeBuild(directory, buildOf('mf-new', ['/nieuw'], version));
    expect(await team(`publish DIR --version ${version}`)).toBe(
      `Published mf-new ${version}. To make it live: ontslagportaal remote promote mf-new ${version}`,
    );
  }
  expect(await team('promote mf-new 1.0')).toBe('mf-new is on for everyone. Live: 1.0.');
  await team('promote mf-new 2.0 --percent 10');
  expect((await team('list')).split('\n')).toEqual([
    'mf-new is on for everyone. Live: 1.0. Rollout: 2.0 for 10%.',
    '  2.0  2026-03-02 10:00 (Amsterdam)  rolling out',
    '  1.0  2026-03-02 10:00 (Amsterdam)  live, rollback leads here',
  ]);
  expect(await team('rollback mf-new')).toBe('mf-new is on for everyone. Live: 1.0.');
  expect(await team('disable mf-new')).toBe('mf-new is off. Live: 1.0.');
  expect(await team(`enable mf-new --at 2027-01-04T08:00Z --until 2027-07-01T17:00 --pilot ${admin.user.email}`)).toBe(
    `mf-new is scheduled for ${admin.user.email} from 2027-01-04 09:00 (Amsterdam) until 2027-07-01 17:00 (Amsterdam). Live: 1.0.`,
  );
  await expect(team('disable mf-dossiers')).rejects.toThrow('This deploy token is for another remote.');
});

test.each([
  ['release', 'ontslagportaal remote COMMAND --url URL'],
  ['promote mf-dossiers', 'Usage: ontslagportaal remote promote NAME V.'],
  ['disable mf-dossiers --at 2027-01-04T09:00', 'disable has no option --at.'],
  ['enable mf-dossiers --at=', '--at needs a value.'],
  ['enable mf-dossiers --at morgen --pilot a@example.com', /^--at: Enter a date.*\n--pilot: There is no active/],
  ['promote mf-dossiers 1 --percent tien', '--percent: Enter a whole number from 1 to 100.'],
  ['publish DIR', 'publish needs --version'],
  ['publish nowhere --version 1', 'nowhere has no remote.json.'],
  ['list --token -starts-with-a-dash', 'The token is unknown, has expired or has been revoked.'],
  ['list --token “quoted”', 'The token has characters that no token has.'],
  ['list --url portaal.example.com', '--url must be an address'],
  [`list --url ${cdn.url}`, 'answered with status 404, and not as a portal does.'],
])('%s is refused in plain words', (line, text) => expect(run(line)).rejects.toThrow(text));

test('a missing address or token, or a portal that has stopped, is one line', async () => {
  await expect(run('list', {})).rejects.toThrow('--url or ONTSLAGPORTAAL_URL');
  await expect(run(`list --url ${url}`, {})).rejects.toThrow('--token or ONTSLAGPORTAAL_TOKEN');
  const stopped = await listen('127.0.0.1', 0);
  await stopped.close();
  await expect(run(`list --url ${stopped.url}`)).rejects.toThrow(`Cannot reach ${stopped.url} (ECONNREFUSED).`);
});

test('a release on its own origin has to be there, unchanged and readable for the portal', async () => {
  const files = buildOf('mf-away', ['/elders'], '1');
  await writeBuild(directory, files);
  const publish = () => run(`publish DIR --version 1 --hosted-at ${cdn.url}/away`);
  await expect(publish()).rejects.toThrow(`${cdn.url}/away/entry.js answers with status 404.`);
  hosted.files = files;
  await expect(publish()).rejects.toThrow(`"Access-Control-Allow-Origin: ${url}"`);
  hosted.headers = { 'access-control-allow-origin': url };
  hosted.files = { ...files, 'page0.js': '// altered' };
  await expect(publish()).rejects.toThrow(`${cdn.url}/away/page0.js differs from the file in the build.`);
  hosted.files = files;
  await publish();
  expect((await stateOf(admin, 'mf-away')).releases).toMatchObject([{ hosted_at: `${cdn.url}/away/` }]);
});

test('a list can be had as JSON, and a refusal has a line for each fault', async () => {
  const { data } = await admin.ok(listRemotes, { headers: english });
  expect(JSON.parse(await run('list --json'))).toEqual(data);

  await writeBuild(directory, buildOf('mf-clash', ['/login', '/dossiers'], '1'));
  await expect(run('publish DIR --version 1')).rejects.toThrow(
    /^The route \/login clashes.*\nThe route \/dossiers clashes.*$/,
  );
});
