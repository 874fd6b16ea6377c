import {
  type ComposedRemote,
  passesGate,
  type RemoteRoute,
  type Role,
  rolePermissions,
  type ShellManifest,
} from '@ontslagportaal/contracts';
import { escapeHtml } from '../i18n/escape-html.ts';
import type { Hint } from './hint.ts';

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
    for (const file of [entry, ...files])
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

const segmentsOf = (path: string) => path.toLowerCase().split('/').filter(Boolean);

/** As the router does, prefers fixed segments to parameters, and those to a trailing `*`. */
function bestMatch(path: string, remotes: readonly ComposedRemote[]) {
  const segments = segmentsOf(path);
  return remotes
    .flatMap((remote) => remote.routes.map((route) => ({ remote, route, score: scoreOf(route, segments) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)[0];
}

function scoreOf(route: RemoteRoute, segments: readonly string[]) {
  const pattern = segmentsOf(route.path);
  const open = pattern.at(-1) === '*';
  if (open) pattern.pop();
  if (open ? segments.length < pattern.length : segments.length !== pattern.length) return 0;
  if (pattern.some((part, index) => !part.startsWith(':') && part !== segments[index])) return 0;
  return pattern.reduce((score, part) => score + (part.startsWith(':') ? 3 : 10), open ? 1 : 2);
}
