import { getComposition } from '@ontslagportaal/contracts';
import { readHint } from '../hosting/hint.ts';
import type { Api } from '../http/api.ts';
import { bucketOf } from './bucket.ts';
import { liveRemotes } from './live-remotes.ts';

export function registryRoutes(api: Api): void {
  api.handle(getComposition, async (context, { request }) => ({
    data: {
      remotes: await liveRemotes(context),
      bucket: bucketOf(context.user, readHint(request).bucket),
      local_remotes: false,
    },
  }));
}
