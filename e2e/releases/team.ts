import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { remoteCommand } from '@ontslagportaal/sdk/release';
import type { Portal } from '../support/portal.ts';
import { admin } from '../support/screens.ts';
import { inProject, runCli } from '../support/server.ts';
import { test as base, expect } from '../support/test.ts';

const node = (args: string[], cwd: string) =>
  promisify(execFile)(process.execPath, args, { cwd, env: { PATH: process.env.PATH } });

export async function edit(file: string, from: string | RegExp, to: string) {
  const before = await readFile(file, 'utf8');
  expect(before).toMatch(from);
  await writeFile(file, before.replace(from, to));
}

/** What a team does: change a remote, build it alone, and release it from the command line. */
class Team {
  readonly folders: string[] = [];
  readonly #portal: Portal;

  constructor(portal: Portal) {
    this.#portal = portal;
  }

  /** Hidden inside a remote's folder, where it finds a remote's dependencies without an install. */
  async scratch() {
    const folder = await mkdtemp(inProject('mf-account/.sample-'));
    this.folders.push(folder);
    return folder;
  }

  async checkOut(name: string) {
    const folder = join(await this.scratch(), name);
    for (const part of ['package.json', 'remote.ts', 'rsbuild.config.ts', 'locales', 'src']) {
      await cp(inProject(`${name}/${part}`), join(folder, part), { recursive: true });
    }
    return folder;
  }

  async newRemote(name: string) {
    const parent = await this.scratch();
    await node(['--import', 'tsx/esm', 'tooling/src/commands/new-remote.ts', name, parent], inProject(''));
    return join(parent, name);
  }

  async build(folder: string) {
    await node([inProject('mf-account/node_modules/@rsbuild/core/bin/rsbuild.js'), 'build'], folder);
    return join(folder, 'dist');
  }

  /** A build of a built-in remote in which one Dutch text differs. */
  async buildWithText(name: string, key: string, text: string) {
    const folder = await this.checkOut(name);
    await edit(join(folder, 'locales/nl-NL.json'), new RegExp(`"${key}": ".*"`), `"${key}": "${text}"`);
    return this.build(folder);
  }

  /** A copy of the product's own build, for a test that is not about building. */
  async copyOfBuild(name: string) {
    const build = join(await this.scratch(), 'dist');
    await cp(inProject(`dist/remotes/${name}`), build, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
    return build;
  }

  async copyWithText(name: string, key: string, text: string) {
    const build = await this.copyOfBuild(name);
    await edit(join(build, 'i18n/nl-NL.json'), new RegExp(`"${key}": ?"[^"]*"`), `"${key}":"${text}"`);
    return build;
  }

  async tokenFor(remote: string): Promise<string> {
    return (await this.#portal.call(admin, 'POST', '/api/deploy-tokens', { remote, label: `CI van ${remote}` })).data
      .token;
  }

  /** `ontslagportaal remote …`, as the built program. */
  async cli(token: string, ...args: string[]) {
    const { child } = runCli(['remote', ...args, '--url', this.#portal.url, '--token', token]);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code, stdout, stderr };
  }

  /** The same command without the second that it takes to start a program. A refusal is thrown. */
  run(token: string, ...args: string[]) {
    return remoteCommand([...args, '--url', this.#portal.url, '--token', token], {});
  }

  async stateOf(token: string, name: string) {
    return JSON.parse(await this.run(token, 'list', '--json')).find((remote) => remote.name === name);
  }
}

/** A team's own host. It serves the folders in `builds`, as a static file server with CORS would. */
async function startOrigin() {
  const builds = new Map<string, string>();
  const server = createServer(async (request, response) => {
    const [, version = '', ...file] = new URL(request.url ?? '', 'http://localhost').pathname.split('/');
    const folder = builds.get(version);
    const content = folder && (await readFile(join(folder, ...file)).catch(() => undefined));
    const type = file.at(-1)?.endsWith('.js') ? 'text/javascript' : 'application/json';
    response.writeHead(content ? 200 : 404, { 'content-type': type, 'access-control-allow-origin': '*' }).end(content);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { server, builds, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

// It lasts as long as the worker, so that a demo can allow it from its start.
let started: ReturnType<typeof startOrigin> | undefined;

export const test = base.extend<{ team: Team; origin: Awaited<ReturnType<typeof startOrigin>> }>({
  async team({ portal }, use) {
    const team = new Team(portal);
    await use(team);
    for (const folder of team.folders) await rm(folder, { recursive: true });
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  async origin({}, use) {
    started ??= startOrigin();
    const origin = await started;
    await use(origin);
    origin.builds.clear();
    origin.server.closeAllConnections();
  },

  settings: ({ origin }, use) => use({ REMOTE_ORIGINS: origin.url }),
});
