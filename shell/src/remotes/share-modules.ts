import { registerShared } from '@module-federation/enhanced/runtime';
import { providedModules } from '@ontslagportaal/shared/host';

/** Offers React and the shared API to remotes, which carry no copy of their own. */
export function shareModules(): void {
  for (const [id, { version, load }] of Object.entries(providedModules)) {
    registerShared({
      [id]: {
        version,
        get: () => load().then((module) => () => module),
        shareConfig: { singleton: true, requiredVersion: false },
      },
    });
  }
}
