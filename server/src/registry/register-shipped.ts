import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { manifestFile, remoteManifest } from '@ontslagportaal/contracts';
import { and, eq, exists } from 'drizzle-orm';
import { hostFiles } from '../hosting/host-files.ts';
import { type Folder, readFolder } from '../hosting/read-folder.ts';
import { sha256 } from '../secrets.ts';
import type { Services } from '../services.ts';
import { integrityOf } from './integrity.ts';
import { releaseBase } from './live-remotes.ts';
import { releases, remotes } from './tables.ts';

/** Makes a release of each remote that came with the product. Whether a remote is on stays as it was. */
export async function registerShipped(services: Services, directory: string): Promise<void> {
  const entries = existsSync(directory) ? await readdir(directory, { withFileTypes: true }) : [];
  for (const entry of entries.filter((entry) => entry.isDirectory())) {
    const folder = await readFolder(join(directory, entry.name));
    const manifest = folder.get(manifestFile);
    if (manifest) await register(services, folder, JSON.parse(manifest.toString()));
  }
}

async function register(services: Services, folder: Folder, description: unknown) {
  const { db, clock } = services;
  const manifest = remoteManifest.parse(description);
  const { name } = manifest;
  const version = sha256(JSON.stringify([...folder].map(([path, content]) => [path, sha256(content)]))).slice(0, 12);

  await hostFiles(services, releaseBase(name, version), folder);
  await db
    .insert(releases)
    .values({ name, version, manifest, integrity: integrityOf(folder), built_in: true, created_at: clock.now() })
    .onConflictDoNothing();

  // It takes over from an earlier built-in version, never from one that a team released itself.
  const liveIsBuiltIn = db
    .select()
    .from(releases)
    .where(and(eq(releases.name, name), eq(releases.version, remotes.live_version), eq(releases.built_in, true)));
  await db
    .insert(remotes)
    .values({ name, live_version: version })
    .onConflictDoUpdate({ target: remotes.name, set: { live_version: version }, setWhere: exists(liveIsBuiltIn) });
}
