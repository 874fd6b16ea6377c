import { sql } from 'drizzle-orm';
import type { MigrationConfig } from 'drizzle-orm/migrator';
import { bundledPath } from '../bundled-path.ts';
import type { Database } from './database.ts';

/** Brings the schema up to date with the driver's own migrator. */
export async function migrateSchema<D extends Database>(
  db: D,
  migrate: (db: D, config: MigrationConfig) => Promise<void>,
): Promise<void> {
  // drizzle-kit does not write extensions into migrations.
  await db.execute(sql`create extension if not exists pg_trgm`);
  await migrate(db, { migrationsFolder: bundledPath('migrations') });
}
