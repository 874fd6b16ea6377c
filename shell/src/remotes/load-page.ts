import type { ServedRelease } from '@ontslagportaal/contracts';
import { providedModules } from '@ontslagportaal/shared/host';
import type { ComponentType } from 'react';
import { loadTimeoutMs } from '../language/load-texts.ts';
import { federation } from './federation.ts';
import { cacheScript, forgetScripts, loadScript } from './load-script.ts';

interface Container {
  /** What the federation runtime knows it by. It remembers failures, so each start has a new name. */
  readonly name: string;
  readonly folder: string;
}

const containers = new Map<string, Container>();
/** By the absolute URL of their folder. */
const releases = new Map<string, ServedRelease>();
const failedBefore = new Set<string>();
/** The scripts that have been asked for, to run or ahead of that. */
const asked = new Set<string>();
let starts = 0;
let loading = 0;

const folderOf = ({ base }: ServedRelease) => new URL(base, location.href).href;

/** Only a remote under development comes without hashes. In a release, a script without one is not its own. */
function loadChecked(url: string): Promise<void> {
  asked.add(url);
  const [folder = '', release] = [...releases].find(([known]) => url.startsWith(known)) ?? [];
  const integrity = release?.integrity[url.slice(folder.length)];
  const underDevelopment = release && Object.keys(release.integrity).length === 0;
  return integrity || underDevelopment
    ? loadScript(url, integrity)
    : Promise.reject(new Error(`${url} is no part of a release`));
}

// Every remote's build asks for its chunks through this global, so its name and shape are fixed.
Object.assign(globalThis, { ontslagportaalLoadChunk: loadChecked });

/** The next load of this release starts from nothing. */
export function startOver(release: ServedRelease): void {
  failedBefore.add(release.base);
  forgetScripts(folderOf(release));
  containers.delete(release.container);
}

function containerOf(release: ServedRelease): Container {
  const folder = folderOf(release);
  const known = containers.get(release.container);
  if (known?.folder === folder) return known;

  // Left by an earlier start, or by another version that was edited after its build and so has the same globals.
  for (const global of [release.container, `chunks_${release.container}`])
    Object.assign(globalThis, { [global]: undefined });
  forgetScripts(folder);
  const container = { name: `remote_${++starts}`, folder };
  containers.set(release.container, container);
  releases.set(folder, release);
  federation.registerRemotes([
    { name: container.name, entry: folder + release.entry, entryGlobalName: release.container },
  ]);
  return container;
}

async function load(release: ServedRelease, module: string, texts: Promise<unknown>): Promise<ComponentType> {
  // A fetch can be aborted and a script cannot. With the texts first, retries on a dead host use up no connections.
  if (failedBefore.has(release.base)) await texts;
  const { name, folder } = containerOf(release);
  const { files = [], shared = [] } = release.modules[module] ?? {};
  // All at once, and by the shell: the runtime would fetch them one after another, unchecked.
  await Promise.all([
    texts,
    ...[release.entry, ...files].map((file) => loadChecked(folder + file)),
    ...shared.map((id) => providedModules[id]?.load()),
  ]);
  if (!Reflect.get(globalThis, release.container)) throw new Error(`The entry of ${release.name} did not run`);

  const page = await federation.loadRemote<{ default?: ComponentType }>(`${name}/${module}`);
  if (!page?.default) throw new Error(`${release.name} has no page in ${module}`);
  return page.default;
}

/** A release's page, or a failure within ten seconds. */
export function loadPage(release: ServedRelease, module: string, texts: Promise<unknown>): Promise<ComponentType> {
  return new Promise((resolve, reject) => {
    const fail = (error: unknown) => {
      failedBefore.add(release.base);
      reject(error);
    };
    const timer = setTimeout(() => fail(new Error(`${release.name} took too long`)), loadTimeoutMs);
    loading++;
    load(release, module, texts)
      .then(resolve, fail)
      .finally(() => {
        loading--;
        clearTimeout(timer);
      });
  });
}

export function isLoadingPage(): boolean {
  return loading > 0;
}

/** Brings a page's scripts into the browser's cache. None runs, so a bad release cannot harm the page on screen. */
export async function fetchAhead(release: ServedRelease, module: string, texts: () => Promise<unknown>): Promise<void> {
  const { files = [], shared = [] } = release.modules[module] ?? {};
  const missing = [release.entry, ...files].filter((file) => !asked.has(folderOf(release) + file));
  if (missing.length === 0 || failedBefore.has(release.base)) return;
  for (const file of missing) asked.add(folderOf(release) + file);
  // The texts first, so that a dead host takes up one connection and no more.
  await texts();
  await Promise.all([
    ...missing.map((file) => cacheScript(folderOf(release) + file, release.integrity[file])),
    ...shared.map((id) => providedModules[id]?.load()),
  ]);
}
