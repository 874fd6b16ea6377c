import { getComposition } from '@ontslagportaal/contracts';
import type { Api } from '../http/api.ts';
import { liveRemotes } from './live-remotes.ts';

export function registryRoutes(api: Api): void {
  api.handle(getComposition, async (context) => ({ data: { remotes: await liveRemotes(context) } }));
}
