import { type ComposedRemote, loadableRemote, manifestFile } from '@ontslagportaal/contracts';

export interface LocalRemote {
  readonly base: string;
  /** Missing while its dev server does not answer. */
  readonly remote?: ComposedRemote;
}

const key = 'local-remote';

// Read before any redirect drops it. A link can name the developer's own machine and nothing else.
const asked = new URLSearchParams(location.search).get(key)?.match(/^http:\/\/localhost:\d+\/$/)?.[0];

/** The remote that a developer runs in this tab, if any. Call it only where the server allows that. */
export async function loadLocalRemote(): Promise<LocalRemote | undefined> {
  if (asked) sessionStorage.setItem(key, asked);
  const base = sessionStorage.getItem(key);
  if (!base) return undefined;
  try {
    const response = await fetch(base + manifestFile, { signal: AbortSignal.timeout(10_000) });
    return {
      base,
      remote: { ...loadableRemote.parse(await response.json()), version: 'local', base, integrity: {}, fallback: null },
    };
  } catch {
    return { base };
  }
}

export function resetLocalRemote(): void {
  sessionStorage.removeItem(key);
  const url = new URL(location.href);
  url.searchParams.delete(key);
  history.replaceState(history.state, '', url);
  location.reload();
}
