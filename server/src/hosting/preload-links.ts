import {
  type ComposedRemote,
  passesGate,
  type Role,
  rolePermissions,
  type ShellManifest,
} from '@ontslagportaal/contracts';
import { escapeHtml } from '../i18n/escape-html.ts';
import type { Hint } from './hint.ts';
import { matchScore } from './route-patterns.ts';

/** Tags that start the downloads which the page at `path` will need, before the shell has run to ask for them. */
export function preloadLinks(
  path: string,
  hint: Hint,
  shell: ShellManifest,
  remotes: readonly ComposedRemote[],
): string {
  // The browser uses a preload only if its attributes equal those of the script that asks for the file.
  const scripts = new Map<string, string>();
  const texts = [`/i18n/${hint.language}.json`];
  const page = pageFor(path, hint.role, remotes);
  if (page) {
    const { base, entry, modules, integrity, texts: remoteTexts } = page.remote;
    const { files = [], shared = [] } = modules[page.route.module] ?? {};
    for (const file of [entry, ...files].filter((file) => integrity[file]))
      scripts.set(base + file, ` integrity="${integrity[file]}" crossorigin="anonymous"`);
    for (const file of shared.flatMap((name) => shell.provides[name]?.files ?? []))
      scripts.set(file.replace(/^\/?/, '/'), '');
    texts.push(base + remoteTexts[hint.language]);
  }
  return [
    ...[...scripts].map(
      ([href, attributes]) => `<link rel="preload" as="script" href="${escapeHtml(href)}"${attributes}>`,
    ),
    ...texts.map((href) => `<link rel="preload" as="fetch" crossorigin href="${escapeHtml(href)}">`),
  ].join('');
}

function pageFor(path: string, role: Role | undefined, remotes: readonly ComposedRemote[]) {
  const page = bestMatch(path, remotes);
  if (!page || page.route.permissions === 'public') return page;
  if (!role) return bestMatch('/login', remotes);
  return passesGate({ roles: [role], permissions: rolePermissions[role] }, page.route.permissions) ? page : undefined;
}

function bestMatch(path: string, remotes: readonly ComposedRemote[]) {
  return remotes
    .flatMap((remote) => remote.routes.map((route) => ({ remote, route, score: matchScore(route.path, path) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)[0];
}
