import type { RemoteManifest } from '@ontslagportaal/contracts';
import { boolean, foreignKey, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns.ts';

/** Never changed or removed. A row is written after its files, so a listed release is whole. */
export const releases = pgTable(
  'releases',
  {
    name: text().notNull(),
    version: text().notNull(),
    manifest: json().$type<RemoteManifest>().notNull(),
    integrity: json().$type<Record<string, string>>().notNull(),
    /** Whether it came with the product. */
    built_in: boolean().notNull(),
    created_at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.version] })],
);

export const remotes = pgTable(
  'remotes',
  { name: text().primaryKey(), live_version: text().notNull(), enabled: boolean().notNull().default(true) },
  (table) => [
    foreignKey({ columns: [table.name, table.live_version], foreignColumns: [releases.name, releases.version] }),
  ],
);
