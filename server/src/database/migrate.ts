import { sql } from 'drizzle-orm';
import type { MigrationConfig } from 'drizzle-orm/migrator';
import { bundledPath } from '../bundled-path.ts';
import type { Database } from './database.ts';

const migrationLock = 7_246_001;

/** Brings the schema up to date, one process at a time. `db` must be a single connection, which holds the lock. */
export async function migrateUnderLock<D extends Database>(
  db: D,
  migrate: (db: D, config: MigrationConfig) => Promise<void>,
): Promise<void> {
  await db.execute(sql`select pg_advisory_lock(${migrationLock})`);
  try {
    // drizzle-kit does not write extensions into migrations.
    await db.execute(sql`create extension if not exists pg_trgm`);
    await migrate(db, { migrationsFolder: bundledPath('migrations') });
  } finally {
    await db.execute(sql`select pg_advisory_unlock(${migrationLock})`);
  }
}
