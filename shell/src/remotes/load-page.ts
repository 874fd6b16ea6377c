import type { ComposedRemote } from '@ontslagportaal/contracts';
import { providedModules } from '@ontslagportaal/shared/host';
import type { ComponentType } from 'react';
import { loadTimeoutMs } from '../language/load-texts.ts';
import { federation } from './federation.ts';

/** Per container: how often it has been given up on, and which of those attempts the runtime knows. */
const attempts = new Map<string, number>();
const registered = new Map<string, number>();

/** The next load of this remote starts from nothing: the runtime and the browser both remember failures. */
export function startOver({ container }: ComposedRemote): void {
  attempts.set(container, (attempts.get(container) ?? 0) + 1);
}

function register({ container, base, entry }: ComposedRemote, attempt: number): void {
  if (registered.get(container) === attempt) return;
  const force = registered.has(container);
  registered.set(container, attempt);
  // The loaders would wait for a script element that is still hanging.
  for (const script of document.querySelectorAll(`script[src*="${base}"]`)) script.remove();
  const query = attempt > 0 ? `?retry=${attempt}` : '';
  federation.registerRemotes([{ name: container, entry: base + entry + query }], { force });
}

/** Left to itself, the runtime asks for a page's chunks only once the entry has arrived. */
function preload(url: string): void {
  if (document.querySelector(`link[rel=preload][href="${url}"]`)) return;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', href: url }));
}

async function load(
  remote: ComposedRemote,
  module: string,
  texts: Promise<unknown>,
  signal: AbortSignal,
): Promise<ComponentType> {
  const attempt = attempts.get(remote.container) ?? 0;
  const { files = [], shared = [] } = remote.modules[module] ?? {};
  if (attempt === 0) for (const file of [remote.entry, ...files]) preload(remote.base + file);
  // The shared modules go first because the runtime would never ask again for one that failed. The texts go
  // first because a fetch can be aborted and a script cannot: retries on a dead host leave no connections open.
  await Promise.all([texts, ...shared.map((id) => providedModules[id]?.load())]);
  signal.throwIfAborted();

  register(remote, attempt);
  const page = await federation.loadRemote<{ default?: ComponentType }>(`${remote.container}/${module}`);
  if (!page?.default) throw new Error(`${remote.name} has no page in ${module}`);
  return page.default;
}

/** A remote's page, or a failure within ten seconds. */
export function loadPage(remote: ComposedRemote, module: string, texts: Promise<unknown>): Promise<ComponentType> {
  const signal = AbortSignal.timeout(loadTimeoutMs);
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    load(remote, module, texts, signal).then(resolve, reject);
  });
}
