import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Connection } from './database.ts';
import { lockDirectory } from './lock-directory.ts';
import { migrateSchema } from './migrate.ts';

/** The embedded database in the data directory, which one process can hold at a time. */
export async function connectEmbedded(dataDir: string): Promise<Connection> {
  const unlock = await lockDirectory(dataDir);
  try {
    const directory = join(dataDir, 'database');
    if (!existsSync(directory)) await create(directory);
    const connection = await connectPglite(await openPglite({ dataDir: directory }));
    return { ...connection, close: () => connection.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Creating takes seconds, and a start that is interrupted must not leave half a database. */
async function create(directory: string) {
  const unfinished = `${directory}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await openPglite({ dataDir: unfinished })).close();
  await rename(unfinished, directory);
}

export function openPglite(options: PGliteOptions): Promise<PGlite> {
  return PGlite.create({ ...options, extensions: { pg_trgm } });
}

export async function connectPglite(pglite: PGlite): Promise<Connection> {
  const db = drizzle(pglite);
  await migrateSchema(db, migrate);
  return {
    db,
    // No other process can have this database.
    changeSchema: (work) => work(),
    async executeSql(text, values) {
      if (values?.length) return pglite.query(text, values);
      // pg-boss sends whole scripts. If one fails halfway, the only connection must not stay in its transaction.
      const results = await pglite.transaction((tx) => tx.exec(text));
      return results.at(-1) ?? { rows: [] };
    },
    close: () => pglite.close(),
  };
}
