import { createInstance, type ModuleFederation } from '@module-federation/enhanced/runtime';
import provideRuntimeToRemotes from '@module-federation/inject-external-runtime-core-plugin';
import { providedModules } from '@ontslagportaal/shared/host';

const shared = Object.entries(providedModules).map(([id, { version, load }]) => [
  id,
  {
    version,
    get: () => load().then((module) => () => module),
    shareConfig: { singleton: true, requiredVersion: false },
  },
]);

/** Offers React, the shared API and the federation runtime itself to remotes, which carry no copy of them. */
export const federation: ModuleFederation = createInstance({
  name: 'shell',
  remotes: [],
  shared: Object.fromEntries(shared),
  shareStrategy: 'loaded-first',
  plugins: [provideRuntimeToRemotes()],
});
