import { loadTimeoutMs } from '../language/load-texts.ts';

interface Load {
  readonly done: Promise<void>;
  /** Gives up on it, if it is still on its way. */
  readonly abandon: () => void;
}

const loads = new Map<string, Load>();
const failures = new Map<string, number>();

function start(url: string, integrity: string | undefined): Load {
  const failed = failures.get(url);
  // Under its own URL the browser would join a request that still hangs, or reuse a bad answer that it cached.
  const src = failed ? `${url}?retry=${failed}` : url;
  const script = Object.assign(document.createElement('script'), {
    src,
    crossOrigin: 'anonymous',
    integrity: integrity ?? '',
  });
  let abandon = () => {};

  const done = new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => abandon(), loadTimeoutMs);
    const finish = () => {
      clearTimeout(timer);
      abandon = () => {};
      script.onload = null;
      script.remove();
    };
    abandon = () => {
      finish();
      // A script that is moved to another document does not run when it arrives after all.
      document.implementation.createHTMLDocument().adoptNode(script);
      loads.delete(url);
      failures.set(url, (failed ?? 0) + 1);
      reject(new Error(`Could not load ${url}`));
    };
    script.onerror = () => abandon();
    script.onload = () => {
      finish();
      resolve();
    };
  });
  document.head.append(script);
  return { done, abandon: () => abandon() };
}

/** Runs a script once, or fails within ten seconds. The browser refuses one that does not match `integrity`. */
export function loadScript(url: string, integrity: string | undefined): Promise<void> {
  const load = loads.get(url) ?? start(url, integrity);
  loads.set(url, load);
  return load.done;
}

/** Brings a script into the browser's cache without running it. After a bad answer, the real load passes that by. */
export async function cacheScript(url: string, integrity: string | undefined): Promise<void> {
  try {
    await (await fetch(url, { integrity, priority: 'low', signal: AbortSignal.timeout(loadTimeoutMs) })).blob();
  } catch {
    failures.set(url, failures.get(url) ?? 1);
  }
}

/** The scripts in this folder are fetched, and run, again when they are next asked for. */
export function forgetScripts(folder: string): void {
  for (const [url, { abandon }] of loads) {
    if (!url.startsWith(folder)) continue;
    abandon();
    loads.delete(url);
  }
}
