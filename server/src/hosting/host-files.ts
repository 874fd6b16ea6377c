import { sql } from 'drizzle-orm';
import { sha256 } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Folder } from './read-folder.ts';
import { hostedFiles } from './tables.ts';

export function hostedKey(hash: string): string {
  return `hosted/${hash}`;
}

/** Copies a folder into the file store, to be served under `base` from now on. */
export async function hostFiles({ db, files }: Services, base: string, folder: Folder): Promise<void> {
  const entries = [...folder].map(([path, content]) => ({ path: base + path, sha256: sha256(content), content }));
  if (entries.length === 0) return;

  // Asking the store, not the table, also repairs a store that has lost files.
  for (const { sha256: hash, content } of entries) {
    const present = await files.open(hostedKey(hash));
    if (present) present.destroy();
    else await files.put(hostedKey(hash), content);
  }
  await db
    .insert(hostedFiles)
    .values(entries.map(({ content, ...file }) => ({ ...file, size: content.length })))
    .onConflictDoUpdate({
      target: hostedFiles.path,
      set: { sha256: sql`excluded.sha256`, size: sql`excluded.size` },
      setWhere: sql`${hostedFiles.sha256} <> excluded.sha256`,
    });
}
