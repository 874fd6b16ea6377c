import type { ComposedRemote } from '@ontslagportaal/contracts';
import { and, eq } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { releases, remotes } from './tables.ts';

export function releaseBase(name: string, version: string): string {
  return `/remotes/${name}/${version}/`;
}

/** The live release of every remote that is on. */
export async function liveRemotes({ db }: Services): Promise<ComposedRemote[]> {
  const rows = await db
    .select({
      name: releases.name,
      version: releases.version,
      manifest: releases.manifest,
      integrity: releases.integrity,
    })
    .from(remotes)
    .innerJoin(releases, and(eq(releases.name, remotes.name), eq(releases.version, remotes.live_version)))
    .where(eq(remotes.enabled, true))
    .orderBy(remotes.name);
  return rows.map(({ name, version, manifest, integrity }) => ({
    ...manifest,
    version,
    integrity,
    fallback: null,
    base: releaseBase(name, version),
  }));
}

export async function isRemoteOn({ db }: Services, name: string): Promise<boolean> {
  return (await db.$count(remotes, and(eq(remotes.name, name), eq(remotes.enabled, true)))) > 0;
}
